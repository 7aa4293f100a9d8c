<!-- A few words set in the place that the layout keeps for them. -->
<script lang="ts">
  import { LINE, type Spot } from "./layout";

  const { spot, size, kind }: { spot: Spot; size: number; kind: "name" | "lit" | "sign" } = $props();
  const x = $derived(spot.x + (spot.w * (1 - spot.side)) / 2);
</script>

<text class={kind} font-size={size} text-anchor={["end", "middle", "start"][spot.side + 1]}>
  {#each spot.lines as line, i (i)}
    <tspan {x} y={spot.y + size * 0.76 + i * LINE}>{line}</tspan>
  {/each}
</text>

<style>
  text {
    fill: var(--ink);
    stroke: var(--land);
    stroke-width: 3.2;
    stroke-linejoin: round;
    stroke-opacity: 0.85;
    paint-order: stroke;
    font-family: var(--serif);
    font-weight: 600;
    text-rendering: geometricPrecision;
  }
  .lit {
    stroke: light-dark(#ffe9a3, #5c4712);
    stroke-width: 6;
    stroke-opacity: 1;
  }
  .sign {
    fill: var(--ink-soft);
    stroke: var(--sea);
    font-style: italic;
    font-weight: 500;
  }
</style>
