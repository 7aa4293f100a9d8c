<script lang="ts">
  import type { Snippet } from "svelte";
  import { phone } from "$lib/browser/media";
  import type { MapUiState } from "../ui-state.svelte";
  import CureProgress from "./CureProgress.svelte";
  import Hand from "./Hand.svelte";
  import Pawn from "./Pawn.svelte";

  /** `extra` is a game's own addition to a seat. */
  const { ui, extra }: { ui: MapUiState; extra?: Snippet<[number]> } = $props();
  const { session, view } = $derived(ui);
  const count = $derived(view.players.length);
  const crowded = $derived(count > 4);
</script>

<div class={["players", { few: count < 3, many: count > 3, crowded }]}>
  {#each view.players as { role, city }, seat (seat)}
    {const name = $derived(session.seatName(seat))}
    {const title = $derived(role ? session.name("role", role) : "")}
    {const power = $derived(role ? session.t(`role-${role}-power`) : "")}
    {const offers = $derived(ui.at("seat", seat))}
    <section
      class={{ current: seat === view.turn && !view.outcome }}
      aria-label={name}
      data-seat={seat}
      style:--seat="var(--seat-{seat})"
    >
      <header>
        <h2>
          <button
            type="button"
            title={offers.length ? undefined : power}
            data-rules={offers.length ? undefined : `role-${role} roles`}
            onclick={(event) => offers.length && ui.choose(offers, event.currentTarget, name)}
            onpointerenter={() => (session.highlight = city)}
            onpointerleave={() => (session.highlight = null)}
          >
            <Pawn {seat} />
            <span>{name}</span>
          </button>
        </h2>
        <CureProgress {ui} {seat} />
      </header>
      <p>
        {#if title && title !== name}
          <b>{title}.</b>
        {/if}
        {power}
      </p>
      {@render extra?.(seat)}
      <Hand {ui} {seat} tight={crowded && phone.current} />
    </section>
  {/each}
</div>

<style>
  .players {
    display: grid;
    grid-area: players;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1px;
    border-top: 1px solid var(--rule);
    background: var(--rule);
  }
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-height: var(--seat-height);
    max-height: 30dvh;
    padding: 4px 8px 8px 10px;
    overflow-y: auto;
    background: var(--paper);
  }
  /* Two hands have room for cards that stand up. */
  @media (min-width: 1280px) {
    .few section :global(.card) {
      flex-flow: row wrap;
      place-content: space-between start;
      gap: 0 4px;
      width: min-content;
      min-width: 70px;
      height: 68px;
      padding: 7px 6px 6px;
      font-size: 0.92rem;
      text-align: left;
      white-space: normal;
    }
    .few section :global(.card .name) {
      flex-basis: 100%;
    }
    .few section :global(.card svg) {
      width: 14px;
      height: 14px;
    }
  }
  .current {
    background: var(--paper-raised);
    box-shadow: inset 0 3px 0 var(--seat);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    min-width: 0;
    font-size: 1.05rem;
  }
  button {
    display: flex;
    gap: 4px;
    align-items: center;
    max-width: 100%;
    min-height: 27px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--seat);
    line-height: 0.95;
    text-align: left;
    overflow-wrap: anywhere;
  }
  p {
    margin: -3px 0 2px;
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.05;
  }
  @media (min-width: 1600px) and (min-height: 900px) {
    .players {
      --card-height: 34px;
      --card-text: 1rem;
    }
    section {
      gap: 6px;
      padding: 8px 14px;
    }
    p {
      font-size: 1rem;
    }
  }
  /* In a low window, or with five hands, the map needs the room more. A role's name still tells its power. */
  @media (min-width: 761px) and (min-height: 561px) and (max-height: 700px) {
    .many p {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 760px), (max-width: 1599px) and (orientation: landscape) {
    .crowded p {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 760px), (max-width: 1100px) and (orientation: portrait), (max-height: 560px) {
    .players {
      grid-auto-flow: row;
      grid-auto-rows: max-content;
    }
    section {
      min-height: 0;
      max-height: none;
      padding: 2px 12px 12px;
    }
    p {
      margin-bottom: 5px;
      font-size: 0.95rem;
      line-height: 1.15;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    .crowded section {
      gap: 2px;
      padding: 0 3px 6px;
    }
  }
  @media (pointer: coarse), (max-width: 760px) {
    button {
      min-height: 44px;
    }
  }
</style>
