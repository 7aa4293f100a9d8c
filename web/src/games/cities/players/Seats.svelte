<!-- A panel for each seat, under its emblem, name and power. The game fills in the rest. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Session } from "$lib/session/types";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Pawn from "./Pawn.svelte";

  interface Props {
    session: Pick<Session, "seatName" | "name" | "t" | "highlight">;
    view: { players: { role: string | null }[]; turn: number; outcome?: unknown };
    /** What lights up on the board while a seat's name is pointed at. */
    place(seat: number): string | null;
    /** The attributes of the button that is a seat's name. */
    button(seat: number): HTMLButtonAttributes;
    /** What stands beside the name. */
    figures: Snippet<[number]>;
    holdings: Snippet<[number]>;
    /** The holdings are hands of cards, to which the rest gives way when there are many seats. */
    hands?: boolean;
  }

  const { session, view, place, button, figures, holdings, hands = false }: Props = $props();
  const count = $derived(view.players.length);
</script>

<div class={["players", { few: count < 3, many: hands && count > 3, crowded: hands && count > 4 }]}>
  {#each view.players as { role }, seat (seat)}
    {const name = $derived(session.seatName(seat))}
    {const title = $derived(role ? session.name("role", role) : "")}
    <section
      class={{ current: seat === view.turn && !view.outcome }}
      aria-label={name}
      data-seat={seat}
      style:--seat="var(--seat-{seat})"
    >
      <div class="heading">
        <header>
          <h2>
            <button
              type="button"
              onpointerenter={() => (session.highlight = place(seat))}
              onpointerleave={() => (session.highlight = null)}
              {...button(seat)}
            >
              <span class={["emblem", { "small-pictures": count > 4 }]}
                ><Engraving kind="role" id={role} wash="var(--seat)" /><Pawn {seat} /></span
              >
              <span class="who">{name}</span>
            </button>
          </h2>
          {@render figures(seat)}
        </header>
        <p>
          {#if title && title !== name}
            <b>{title}.</b>
          {/if}
          {role ? session.t(`role-${role}-power`) : ""}
        </p>
      </div>
      {@render holdings(seat)}
    </section>
  {/each}
</div>

<style>
  .players {
    --emblem: 42px;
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
    padding: 4px 7px 7px;
    overflow-y: auto;
    background: var(--paper);
  }
  .current {
    background: var(--paper-raised);
    box-shadow: inset 0 3px 0 var(--seat);
  }
  .heading {
    position: relative;
    flex: none;
    min-height: calc(var(--emblem) + 2px);
    padding-left: calc(var(--emblem) + 9px);
  }
  .emblem {
    --picture: var(--emblem);
    position: absolute;
    top: 2px;
    left: 0;
  }
  .emblem > :global(svg) {
    position: absolute;
    right: -7px;
    bottom: -2px;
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
    display: block;
    max-width: 100%;
    min-height: 25px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--seat);
    line-height: 0.95;
    text-align: left;
    overflow-wrap: anywhere;
  }
  p {
    margin-top: -2px;
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1;
  }
  /* A long name folds rather than push the figures under it. */
  @media (min-width: 1280px) {
    .many:not(.crowded) header {
      flex-wrap: nowrap;
    }
  }
  /* Two seats have room for a large emblem beside their cards. */
  @media (min-width: 1340px) and (min-height: 561px) {
    .few {
      --emblem: min(104px, var(--seat-height) - 20px);
    }
    .few section {
      padding-left: calc(var(--emblem) + 22px);
    }
    .few .heading {
      position: static;
      min-height: 0;
      padding: 0;
    }
    .few .emblem {
      top: calc(50% - var(--emblem) / 2);
      left: 11px;
    }
    .few .emblem > :global(svg) {
      right: 2px;
      scale: 1.3;
    }
  }
  @media (min-width: 1600px) and (min-height: 900px) {
    .players {
      --card-text: 0.95rem;
      --card-width: 88px;
    }
    section {
      padding: 8px 14px;
    }
    p {
      font-size: 1rem;
    }
  }
  /* In a low window, or with five hands, the board needs the room more. A role's name still tells its power. */
  @media (min-width: 560px) and (max-height: 700px) {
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
  @media (pointer: coarse), (max-width: 760px) {
    button {
      min-width: 44px;
      min-height: 44px;
    }
    p {
      margin-top: -9px;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    .players {
      grid-auto-flow: row;
      grid-auto-rows: max-content;
    }
    section {
      min-height: 0;
      max-height: none;
      padding: 2px 10px 10px;
    }
    p {
      font-size: 0.95rem;
      line-height: 1.1;
    }
    .crowded {
      --emblem: 38px;
    }
    .crowded section {
      gap: 0;
      padding: 0 3px 4px;
    }
  }
  /* A phone on its side has a row for each of many seats, with the name beside the cards. */
  @media (max-height: 560px) and (min-width: 700px) {
    .many {
      --emblem: 34px;
    }
    .many section {
      display: grid;
      grid-template-columns: 186px minmax(0, 1fr);
      gap: 2px 4px;
      padding: 2px 4px;
    }
    .many section > :global(:not(.heading)) {
      grid-column: 2;
    }
    .many .emblem {
      top: 7px;
    }
    .many header {
      display: block;
    }
    .many button {
      min-height: 50px;
      padding-bottom: 18px;
      font-size: 0.92rem;
    }
    .many header > :global(:not(h2)) {
      position: absolute;
      bottom: 2px;
      font-size: 0.78rem;
      pointer-events: none;
    }
  }
</style>
