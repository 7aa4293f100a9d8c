<!-- The numbers of a plan's steps, at the cities where they happen. -->
<script lang="ts">
  import type { Chart } from "./geography";

  const { chart, steps }: { chart: Chart; steps: Map<number, string> } = $props();

  const SIZE = 19;
  const badges = $derived(
    [...steps].map(([step, city], index, all) => {
      const [x, y] = chart.at(city);
      const earlier = all.slice(0, index).filter(([, other]) => other === city).length;
      const here = all.filter(([, other]) => other === city).length;
      return { step, x: x + (earlier - (here - 1) / 2) * SIZE, y: y + 4 };
    }),
  );
</script>

{#each badges as { step, x, y } (step)}
  <g transform="translate({x} {y})" data-step={step}>
    <circle r={SIZE / 2 + 1} />
    <text y="5">{step}</text>
  </g>
{/each}

<style>
  circle {
    fill: var(--gold);
    stroke: var(--paper-raised);
    stroke-width: 1.5;
  }
  text {
    fill: var(--paper-raised);
    font: 700 16px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
</style>
