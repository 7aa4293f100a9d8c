<!-- Both decks and their discards, which open to be looked through. -->
<script lang="ts">
  import { settings } from "$lib/settings.svelte";
  import { percent } from "$lib/text/i18n.svelte";
  import CardBack from "../players/CardBack.svelte";
  import CardFace from "../players/CardFace.svelte";
  import type { MapUiState, PopupContent } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session, view } = $derived(ui);
  const chance = $derived(settings.odds && !view.outcome ? session.aids?.odds?.epidemic : undefined);

  function content(id: string, discards: string[], layers: string[][] = []): PopupContent {
    const known = layers.map((cards, i) => ({ title: session.t("map-layer", { number: i + 1 }), cards }));
    const pile = {
      title: session.t("map-discards-title", { count: discards.length }),
      cards: discards.toReversed(),
    };
    const piles = [pile, ...known].map((each) => ({ ...each, infection: id === "infection" }));
    return { title: session.t(`map-${id}-deck`), topic: "cards", notes: [], offers: [], piles };
  }

  const decks = $derived([
    {
      id: "player",
      count: view.player_deck,
      discards: view.player_discard,
      // A deck may be built only once the set-up's choices are made.
      note: view.phase === "setup" ? "" : session.t("map-turns-left", { count: view.turns_left }),
      grave: view.turns_left <= 3,
      odds: chance,
      layers: view.known?.player_top?.map((card) => [card]),
    },
    {
      id: "infection",
      count: view.infection_deck,
      discards: view.infection_discard,
      note: "",
      // The lowest layer is only whatever has never been drawn.
      layers: view.known?.infection_layers?.slice(0, -1),
    },
  ]);
  const look = (i: number) => content(decks[i].id, decks[i].discards, decks[i].layers);
</script>

<div class="piles small-pictures">
  {#each decks as { id, count, discards, note, grave, odds }, i (id)}
    {const top = $derived(discards.at(-1))}
    <button
      type="button"
      data-pile={id}
      aria-haspopup="dialog"
      onclick={(event) => ui.open({ anchor: event.currentTarget, content: () => look(i), side: "below" })}
    >
      <span class="deck"><CardBack deck={id} /><b>{count}</b></span>
      <span class={["top", { bare: !top }]} aria-hidden="true">
        {#if top}
          <CardFace {ui} card={top} infection={id === "infection"} nameless />
        {/if}
      </span>
      <span class="words">
        <span class="line"><b>{session.t(`map-${id}-deck`)}</b><span class={{ grave }}>{note}</span></span>
        {#if odds !== undefined}
          <span class={["chance", { grave: odds >= 0.5 }]}>
            {session.t("map-epidemic-odds", { chance: percent(odds) })}
          </span>
        {/if}
        <span class="discards">
          <u>{session.t("map-discards", { count: discards.length })}</u>
          {discards
            .toReversed()
            .slice(0, odds === undefined ? 6 : 0)
            .map((card) => session.name("card", card))
            .join(", ")}
        </span>
      </span>
    </button>
  {/each}
</div>

<style>
  .piles {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: -2px -4px;
  }
  button {
    display: flex;
    gap: 5px;
    align-items: center;
    min-height: 44px;
    padding: 0 4px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 0.9rem;
    line-height: 1.1;
    text-align: left;
  }
  button:hover {
    background: var(--paper-sunk);
  }
  .deck,
  .top {
    position: relative;
    display: flex;
    flex: none;
    width: 29px;
    height: 39px;
    border-radius: 4px;
  }
  .deck {
    box-shadow:
      1px 1px 0 var(--paper-raised),
      2px 2px 0 var(--rule-strong);
  }
  .deck b {
    position: absolute;
    inset: auto 3px -1px;
    border: 1px solid var(--rule-strong);
    border-radius: 3px;
    background: var(--paper-raised);
    font-size: 1rem;
    line-height: 14px;
    text-align: center;
  }
  .bare {
    border: 1px dashed var(--rule-strong);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    justify-content: space-between;
  }
  .grave {
    color: var(--danger);
    font-weight: 700;
  }
  .chance {
    float: right;
    margin-left: 6px;
    line-height: 1.25;
  }
  .discards {
    display: block;
    overflow: hidden;
    color: var(--ink-soft);
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  u {
    margin-right: 3px;
    color: var(--accent);
    text-underline-offset: 2px;
  }
</style>
