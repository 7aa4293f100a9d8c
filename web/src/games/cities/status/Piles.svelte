<!-- Both decks and their discards, which open to be looked through. -->
<script lang="ts">
  import { settings } from "$lib/settings.svelte";
  import { percent } from "$lib/text/i18n.svelte";
  import type { MapUiState, PopupContent } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session, view } = $derived(ui);
  const chance = $derived(settings.odds && !view.outcome ? session.aids?.odds?.epidemic : undefined);

  function content(title: string, discards: string[], layers: string[][] = []): PopupContent {
    const known = layers.map((cards, i) => ({ title: session.t("map-layer", { number: i + 1 }), cards }));
    const pile = {
      title: session.t("map-discards-title", { count: discards.length }),
      cards: discards.toReversed(),
    };
    return { title, topic: "cards", notes: [], offers: [], piles: [pile, ...known] };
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
  const look = (i: number) =>
    content(session.t(`map-${decks[i].id}-deck`), decks[i].discards, decks[i].layers);
</script>

<div class="piles">
  {#each decks as { id, count, discards, note, grave, odds }, i (id)}
    <button
      type="button"
      data-pile={id}
      aria-haspopup="dialog"
      onclick={(event) => ui.open({ anchor: event.currentTarget, content: () => look(i), side: "below" })}
    >
      <span class={["deck", id]}>{count}</span>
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
            .slice(0, 6)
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
    gap: 10px;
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
  .deck {
    --back: var(--accent);
    flex: none;
    width: 28px;
    border-radius: 3px;
    background: var(--back);
    box-shadow:
      1px 1px 0 var(--paper),
      2px 2px 0 var(--back);
    color: var(--paper-raised);
    font-size: 1.1rem;
    font-weight: 700;
    line-height: 35px;
    text-align: center;
  }
  .infection {
    --back: light-dark(#6b4a3a, #c9a592);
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
