<!-- Infection dice on their way from one place to another. One that is rolled tumbles, bounces and shows its side. -->
<script lang="ts">
  import type { Fact } from "$lib/session/types";
  import { settings } from "$lib/settings.svelte";
  import { centreOf } from "$lib/table/flights";
  import { carried } from "../facts";
  import Die from "../pieces/Die.svelte";
  import RolledDie from "../pieces/RolledDie.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui }: { ui: DiceUiState } = $props();

  /** From one die to the next of those that fly together, in dice. */
  const APART = 1.15;
  /** Each solid die is six layers to draw, so a larger handful spins flat. */
  const MOST_SOLID = 5;

  const beat = $derived(settings.still ? null : ui.session.beat);

  function flightsOf(fact: Fact) {
    const [from, to] =
      {
        "die-landed": [fact.from, fact.to],
        "dice-moved": [fact.from, fact.to],
        "dice-drawn": ["bag", fact.to],
        "sample-taken": ["centre", `samples-${fact.seat}`],
        "samples-given": [`samples-${fact.seat}`, `samples-${fact.to}`],
      }[fact.kind] ?? [];
    const pips = fact.kind === "die-landed" ? Number(fact.to) || 0 : undefined;
    return from ? carried(fact).map((colour) => ({ from, to, colour, pips })) : [];
  }

  const flights = $derived(beat?.facts.flatMap(flightsOf) ?? []);
  const flat = $derived(flights.length > MOST_SOLID);

  const fly = (flight: (typeof flights)[number]) => (die: HTMLElement) => {
    const [from, to] = [flight.from, flight.to].map((place) => centreOf([`[data-place="${place}"]`]));
    const company = flights.filter((other) => other.to === flight.to);
    to[0] += (company.indexOf(flight) - (company.length - 1) / 2) * APART * die.offsetWidth;
    const at = (offset: number, way: number, height: number, scale: number): Keyframe => {
      const [x, y] = from.map((start, axis) => start + (to[axis] - start) * way);
      const spin = flat && flight.pips !== undefined ? (way - 1) * 400 : 0;
      return {
        offset,
        transform: `translate(${x}px, ${y - height}px) scale(${flat ? scale * 0.8 : scale}) rotate(${spin}deg)`,
      };
    };
    const frames =
      flight.pips === undefined
        ? [at(0, 0, 0, 0.8), at(0.45, 0.55, 24, 1.15), at(0.9, 1, 0, 0.9), at(1, 1, 0, 0.9)]
        : [
            at(0, 0, 0, 1),
            at(0.15, 0.35, 45, 1.7),
            at(0.3, 0.66, 45, 1.8),
            at(0.45, 0.9, 0, 1.35),
            at(0.58, 0.97, 14, 1.5),
            at(0.7, 1, 0, 1.35),
            at(1, 1, 0, 1.35),
          ];
    die.animate(frames, { duration: beat?.time, fill: "both" });
  };
</script>

{#each flights as flight, index (flight)}
  {const { colour, pips } = $derived(flight)}
  <div data-flight={beat?.facts[0].kind} {@attach fly(flight)}>
    {#if pips === undefined || flat}
      <Die {colour} {pips} />
    {:else}
      <RolledDie box={ui.session.board} {colour} {pips} {index} time={(beat?.time ?? 0) * 0.75} />
    {/if}
  </div>
{/each}

<style>
  div {
    position: fixed;
    z-index: 8;
    top: -0.5em;
    left: -0.5em;
    font-size: clamp(22px, 4.4vmin, 34px);
    pointer-events: none;
  }
</style>
