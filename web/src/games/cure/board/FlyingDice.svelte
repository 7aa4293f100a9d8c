<!-- Infection dice on their way from one place to another. One that is rolled tumbles, bounces and shows its side. -->
<script lang="ts">
  import { settings } from "$lib/settings.svelte";
  import { centreOf, timing } from "$lib/table/flights";
  import { carried, duration } from "../facts";
  import Die from "../pieces/Die.svelte";
  import RolledDie from "../pieces/RolledDie.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui }: { ui: DiceUiState } = $props();

  /** Pixels between dice that fly together. */
  const APART = 30;

  const flight = $derived.by(() => {
    const { fact } = ui.session;
    if (!fact || settings.still) return null;
    const [from, to] =
      {
        "die-landed": [fact.from, fact.to],
        "dice-moved": [fact.from, fact.to],
        "dice-drawn": ["bag", fact.to],
        "sample-taken": ["centre", `samples-${fact.seat}`],
        "samples-given": [`samples-${fact.seat}`, `samples-${fact.to}`],
      }[fact.kind] ?? [];
    const pips = fact.kind === "die-landed" ? Number(fact.to) || 0 : undefined;
    return from ? { fact, from, to, colours: carried(fact), pips } : null;
  });

  const fly = (index: number) => (die: HTMLElement) => {
    if (!flight) return;
    const [from, to] = [flight.from, flight.to].map((place) => centreOf([`[data-place="${place}"]`]));
    to[0] += (index - (flight.colours.length - 1) / 2) * APART;
    const at = (offset: number, way: number, height: number, scale: number): Keyframe => {
      const [x, y] = from.map((start, axis) => start + (to[axis] - start) * way);
      return { offset, transform: `translate(${x}px, ${y - height}px) scale(${scale})` };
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
    die.animate(frames, timing(duration(flight.fact)));
  };
</script>

{#if flight}
  {#key flight.fact}
    {#each flight.colours as colour, index}
      <div data-flight={flight.fact.kind} {@attach fly(index)}>
        {#if flight.pips === undefined}
          <Die {colour} />
        {:else}
          <RolledDie
            box={ui.session.board}
            {colour}
            pips={flight.pips}
            index={flight.pips}
            time={duration(flight.fact) * 0.75}
          />
        {/if}
      </div>
    {/each}
  {/key}
{/if}

<style>
  div {
    position: fixed;
    z-index: 6;
    top: -17px;
    left: -17px;
    font-size: 34px;
    pointer-events: none;
  }
</style>
