<!-- The infection dice of one place, a button for each colour. A die is 1em wide. -->
<script lang="ts">
  import { isRegion } from "../types";
  import type { DiceUiState } from "../ui-state.svelte";
  import Die from "./Die.svelte";
  import StepBadge from "./StepBadge.svelte";

  /** More than `most` of a colour are drawn as one die and a number. */
  const { ui, place, most = 3 }: { ui: DiceUiState; place: string; most?: number } = $props();
  const { session, view } = $derived(ui);
  const region = $derived(isRegion(place));
  const name = $derived(region ? session.name("region", place) : session.t(`dice-${place}`));

  function why(colour: string): string[] {
    if (place === "centre") return ui.why(`release ${colour}`, `sample ${colour}`);
    if (!region) return [session.t(place === "cdc" ? "dice-cdc-help" : "dice-not-now")];
    const here = String(view.players[view.turn].region) === place;
    return here ? ui.why(`treat ${colour}`) : [session.t("dice-elsewhere")];
  }
</script>

{#each session.board.colours.filter((colour) => ui.count(place, colour) > 0) as colour (colour)}
  {const target = $derived(`${place}:${colour}`)}
  {const count = $derived(ui.count(place, colour))}
  {const moves = $derived(ui.at(target))}
  {const title = $derived(
    session.t("dice-group", { count, colour: session.name("colour", colour), place: name }),
  )}
  <button
    type="button"
    class={[
      "heap",
      {
        open: moves.length,
        counted: count > most,
        loose: !region && place !== "centre",
        full: count >= session.board.limits.region_dice && ui.session.aids?.brink?.[place]?.includes(colour),
      },
    ]}
    aria-label={[title, ...moves.map((move) => session.moveText(move))].join(". ")}
    title={moves.length === 1
      ? [session.moveText(moves[0]), ui.oddsText(moves[0])].filter(Boolean).join(" · ")
      : title}
    tabindex={moves.length ? 0 : -1}
    data-target={target}
    data-moves={moves.map((move) => `[${move}]`).join("")}
    onclick={(event) =>
      ui.press(event.currentTarget, { title, moves, notes: moves.length ? [] : why(colour) })}
  >
    {#each { length: count > most ? 1 : count } as _}
      <Die {colour} />
    {/each}
    {#if count > most}
      <span>{count}</span>
    {/if}
    <StepBadge {ui} {target} />
  </button>
{/each}

<style>
  button {
    position: relative;
    display: flex;
    gap: 0.03em;
    align-items: center;
    padding: 0.06em;
    border: 0;
    border-radius: 0.26em;
    background: none;
    cursor: default;
  }
  button > :global(svg) {
    border-radius: 0.34em 0.12em;
    box-shadow: 0.06em 0.09em 0.1em #0006;
  }
  .counted,
  .full,
  .open {
    background: var(--paper-raised);
    color: var(--ink);
  }
  span {
    padding: 0 0.25em 0 0.2em;
    font-size: max(14px, 0.72em);
    font-weight: 700;
    line-height: 1;
  }
  .full {
    box-shadow:
      0 0 0 2px var(--danger),
      0 1px 4px #0005;
  }
  .open {
    outline: 2px solid var(--accent);
    cursor: pointer;
    pointer-events: auto;
    transition: translate 0.12s;
  }
  .open.full {
    outline-offset: 2px;
  }
  .open:hover,
  .open:focus-visible {
    outline-width: 4px;
    translate: 0 -2px;
  }
  @media (pointer: coarse) {
    .loose {
      justify-content: center;
      min-width: 44px;
      min-height: 44px;
    }
  }
</style>
