<!-- A city's cubes, a row for each disease, so that they can be counted at a glance. -->
<script lang="ts">
  import { SHAPES } from "$lib/ui/marks/shapes";
  import type { Point } from "./geography";
  import LeaderLine from "./LeaderLine.svelte";
  import { CUBE, type Spot } from "./layout";

  interface Props {
    spot: Spot;
    /** Where the city is: rows start on its side. */
    at: Point;
    cubes: Record<string, number>;
    /** The city's own disease, whose row comes first. */
    own?: string;
    /** The colours in which one more cube would break out. */
    brink: string[];
    /** The most cubes of a colour that a city holds. */
    most: number;
    /** The move that a click on a cube of this colour makes, if any. */
    moveOf?: (colour: string) => string | undefined;
    onclick?: (colour: string, event: MouseEvent) => void;
  }

  const { spot, at, cubes, brink, most, own, moveOf, onclick }: Props = $props();

  const groups = $derived.by(() => {
    const held = Object.entries(cubes)
      .filter(([, count]) => count > 0)
      .sort(([a], [b]) => Number(b === own) - Number(a === own) || a.localeCompare(b));
    const crowded = held.length > 2;
    const upward = spot.y + spot.h / 2 < at[1] - 12;
    // A lone row beside its city sits level with it.
    const level = held.length === 1 && spot.y < at[1] - CUBE / 2 && spot.y + spot.h > at[1] + CUBE / 2;
    return held.map(([colour, count], i) => {
      // With three diseases or more there is room only for one piece of each and a number.
      const counted = crowded || count > 3;
      const w = counted ? CUBE * 1.5 : count * CUBE;
      const row = crowded ? i >> 1 : i;
      const x = spot.x + (crowded ? (i % 2) * w : ((spot.w - w) * (1 - spot.side)) / 2);
      const y = level ? at[1] - CUBE / 2 : spot.y + (upward ? 1 - row : row) * CUBE;
      return { colour, count, counted, x, y, w };
    });
  });
</script>

{#if groups.length}
  {const first = $derived(groups[0])}
  <LeaderLine
    {at}
    to={[Math.min(Math.max(at[0], first.x + CUBE / 2), first.x + first.w - CUBE / 2), first.y + CUBE / 2]}
  />
{/if}
{#each groups as { colour, count, counted, x, y, w } (colour)}
  <!-- The keyboard's way to the same move is the city's menu, or the action bar. -->
  <g
    class={["cubes", { live: moveOf?.(colour) }]}
    role="presentation"
    transform="translate({x} {y})"
    data-cubes={colour}
    data-count={count}
    data-move={moveOf?.(colour)}
    style:--fill="var(--{colour})"
    style:--edge="var(--{colour}-ink)"
    onclick={(event) => onclick?.(colour, event)}
  >
    <rect
      class={{ full: count >= most && brink.includes(colour) }}
      x="-1"
      y="-0.5"
      width={w + 2}
      height={CUBE + 1}
      rx="3"
    />
    {#each { length: counted ? 1 : count }, i}
      <g
        transform="translate({(spot.side < 0 && !counted ? count - i - 0.5 : i + 0.5) * CUBE} {CUBE /
          2}) scale(6.9)"
      >
        <path d={SHAPES[colour]} />
      </g>
    {/each}
    {#if counted}
      <text x={CUBE} y="11.5">{count}</text>
    {/if}
  </g>
{/each}

<style>
  rect {
    fill: var(--paper-raised);
    fill-opacity: 0.9;
    stroke: var(--rule-strong);
    stroke-width: 0.5;
  }
  .full {
    fill: color-mix(in srgb, var(--danger) 14%, var(--paper-raised));
    fill-opacity: 1;
    stroke: var(--danger);
    stroke-width: 1.5;
  }
  path {
    fill: var(--fill);
    stroke: var(--edge);
    stroke-width: 0.11;
    stroke-linejoin: round;
    animation: land 0.26s ease-out;
  }
  text {
    fill: var(--ink);
    font: 700 13px var(--sans);
    font-variant-numeric: lining-nums;
  }
  .live rect {
    stroke: var(--gold);
    stroke-width: 1.8;
  }
  .live:hover rect {
    fill: light-dark(#ffe9a3, #5c4712);
  }
  @keyframes land {
    from {
      scale: 2.4;
      opacity: 0;
    }
  }
</style>
