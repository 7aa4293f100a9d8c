<!-- A seat's cards, sorted by colour, with the events last. -->
<script lang="ts">
  import { settings } from "$lib/settings.svelte";
  import RulesTab from "$lib/ui/RulesTab.svelte";
  import { answerOf, cardOrder, pressCard } from "../cards";
  import { cardEvent, cardPopup, cardTopic } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";
  import Card from "./Card.svelte";
  import CardBack from "./CardBack.svelte";

  /** `tight` keeps it to one row where its names allow. */
  const { ui, seat, tight = false }: { ui: MapUiState; seat: number; tight?: boolean } = $props();
  const { session } = $derived(ui);
  const player = $derived(ui.view.players[seat]);

  const cards = $derived.by(() => {
    const seen = typeof player.hand === "number" ? (player.shown ?? []) : player.hand;
    const sorted = seen.toSorted((a, b) => cardOrder(ui, a, b));
    return [...new Set(player.stored ? [...sorted, player.stored] : sorted)];
  });
  /** Its place is kept empty while it flies here. */
  const arriving = $derived(
    !settings.still && /^card-(drawn|given|recovered)$/.test(session.fact?.kind ?? "") && session.fact?.card,
  );
  const backs = $derived(typeof player.hand === "number" ? player.hand - (player.shown?.length ?? 0) : 0);

  // A hand too wide for one row is split evenly, by an estimate of its cards' widths in pixels.
  let room = $state(0);
  const widthOf = (card: string): number =>
    Math.max(
      51,
      ...session
        .name("card", card)
        .split(/[ -]/)
        .map((word) => 6.4 * word.length + 8),
    );
  const doubled = $derived(!tight && room > 0 && cards.reduce((sum, card) => sum + widthOf(card), 0) > room);
</script>

<ul
  class={{ tight, doubled, full: cards.length > 6, "small-pictures": tight || doubled }}
  style:--across={Math.ceil(cards.length / 2)}
  bind:clientWidth={room}
  data-hand={seat}
  aria-label={session.t("map-hand", { name: session.who(seat) })}
>
  {#each cards as card (card)}
    <li class={{ flying: card === arriving }}>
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
        <i><CardBack deck="player" /></i>
      {/each}
      <span>{session.t("map-hidden-cards", { count: backs })}</span>
    </li>
  {:else if !cards.length}
    <li class="backs"><span>{session.t("map-no-cards")}</span></li>
  {/if}
</ul>

<style>
  /* The cards share the room that there is: in one row they stand tall, and in two they are cut short. */
  ul {
    --card-height: 43px;
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
  }
  /* A card is never narrower than its longest word. */
  li:not(.backs) {
    flex: 1 0 48px;
    min-width: min-content;
    max-width: var(--card-width, 70px);
    max-height: calc(1.42 * var(--card-width, 70px));
  }
  .doubled li:not(.backs) {
    flex-basis: calc(100% / (var(--across) + 1));
    max-width: min(112px, 100% / var(--across) - 2px);
  }
  li > :global(.card) {
    flex: auto;
    width: 44px;
  }
  .flying {
    opacity: 0;
  }
  em {
    font-weight: 500;
  }
  .backs {
    align-items: center;
    min-height: 25px;
    color: var(--ink-soft);
    font: italic 500 0.9rem var(--serif);
  }
  i {
    flex: none;
    width: 40px;
    height: 54px;
    margin-right: -22px;
  }
  i + span {
    margin-left: 30px;
  }
  /* Room for two rows is always kept, since a map that changes its size is slow to paint again. */
  @media (min-width: 761px) and (min-height: 701px) {
    ul {
      min-height: 90px;
    }
  }
  @media (pointer: coarse) {
    ul {
      --card-height: 44px;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    ul {
      --card-height: 66px;
    }
  }
  .tight {
    --card-height: 50px;
    --card-text: 0.8rem;
    flex: 1 1 auto;
    gap: 2px;
    min-width: 0;
    letter-spacing: -0.02em;
  }
  .tight li:not(.backs) {
    flex-basis: 44px;
  }
  .tight :global(.face) {
    padding: 1px;
  }
  .tight :global(.name) {
    padding: 0;
    line-height: 0.9;
  }
  .tight i {
    width: 34px;
    height: 46px;
  }
  /* The hand that stays in sight has room for one row, so there a long name may be cut short. */
  :global(.peek) .tight {
    --card-height: 48px;
    flex-wrap: nowrap;
  }
  :global(.peek) .tight li:not(.backs) {
    flex: 1 1 auto;
    min-width: 44px;
    width: min-content;
    max-width: 88px;
  }
  :global(.peek) .tight :global(.card) {
    min-width: 0;
    width: auto;
  }
  :global(.peek) .tight :global(.face) {
    min-width: 0;
  }
  :global(.peek) .tight :global(.picture) {
    min-height: 10px;
  }
  :global(.peek) .tight :global(.name) {
    max-height: 2.9em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  :global(.peek) .full {
    --card-text: 0.72rem;
  }
</style>
