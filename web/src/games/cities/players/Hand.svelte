<!-- A seat's cards, sorted by colour, with the events last. -->
<script lang="ts">
  import RulesTab from "$lib/ui/RulesTab.svelte";
  import { answerOf, cardOrder, pressCard } from "../cards";
  import { cardEvent, cardPopup, cardTopic } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";
  import Card from "./Card.svelte";

  /** `tight` keeps it to one row where its names allow. */
  const { ui, seat, tight = false }: { ui: MapUiState; seat: number; tight?: boolean } = $props();
  const { session } = $derived(ui);
  const player = $derived(ui.view.players[seat]);

  const cards = $derived.by(() => {
    const seen = typeof player.hand === "number" ? (player.shown ?? []) : player.hand;
    const sorted = seen.toSorted((a, b) => cardOrder(ui, a, b));
    return [...new Set(player.stored ? [...sorted, player.stored] : sorted)];
  });
  const backs = $derived(typeof player.hand === "number" ? player.hand - (player.shown?.length ?? 0) : 0);
</script>

<ul class={{ tight }} aria-label={session.t("map-hand", { name: session.who(seat) })}>
  {#each cards as card (card)}
    <li class={{ fresh: session.fact?.card === card }}>
      <Card
        {ui}
        {card}
        choice={ui.at("card", card).length > 0}
        data-move={answerOf(ui, card)?.moves[0]}
        onclick={(event) => pressCard(ui, card, event)}
        {...cardEvent(ui, card) ? ui.tipping(() => cardPopup(ui, card), card) : {}}
      >
        {#if card === player.stored}
          <em>{session.t("map-stored")}</em>
        {/if}
      </Card>
      {#if !ui.at("card", card).length}
        <RulesTab topic={cardTopic(ui, card)} />
      {/if}
    </li>
  {/each}
  {#if backs}
    <li class="backs">
      {#each { length: backs }, i}
        <i></i>
      {/each}
      <span>{session.t("map-hidden-cards", { count: backs })}</span>
    </li>
  {:else if !cards.length}
    <li class="backs"><span>{session.t("map-no-cards")}</span></li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-content: start;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
  }
  /* Each card is as narrow as its longest word, which is never broken. */
  .tight {
    flex: 1 1 auto;
    gap: 2px;
    min-width: 0;
  }
  .tight li:not(.backs) {
    flex: 1 0 min-content;
    min-width: 44px;
    max-width: max-content;
  }
  .tight li :global(.card) {
    flex: auto;
    flex-direction: column;
    gap: 2px;
    justify-content: center;
    height: auto;
    min-height: 46px;
    padding: 0 clamp(2px, 2vw - 8px, 6px);
    font-size: clamp(0.82rem, 2vw, 0.95rem);
    white-space: normal;
  }
  .tight :global(.card.event svg) {
    display: none;
  }
  .tight :global(.card svg) {
    flex: none;
  }
  .fresh {
    animation: deal 0.45s ease-out;
  }
  em {
    font-weight: 500;
  }
  .backs {
    gap: 3px;
    min-height: 25px;
    color: var(--ink-soft);
    font: italic 500 0.9rem var(--serif);
  }
  i {
    width: 18px;
    height: 25px;
    border: 1px solid var(--rule-strong);
    border-radius: 3px;
    background: repeating-linear-gradient(45deg, var(--rule) 0 2px, var(--paper-raised) 2px 4px);
  }
  i + span {
    margin-left: 4px;
  }
  @keyframes deal {
    from {
      opacity: 0;
      scale: 1.5;
      translate: 0 -30px;
    }
  }
  /* The hand that stays in sight has room for one row, so there a long name may break. */
  :global(.peek) .tight {
    flex-wrap: nowrap;
  }
  :global(.peek) .tight li:not(.backs) {
    flex: 1 1 0;
  }
  :global(.peek) .tight :global(.name) {
    max-height: 2em;
    overflow-y: clip;
    overflow-wrap: anywhere;
  }
</style>
