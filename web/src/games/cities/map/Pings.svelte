<!-- Other players' pointing. -->
<script lang="ts">
  import type { Ping } from "$lib/session/types";
  import type { Chart } from "./geography";

  const { chart, pings }: { chart: Chart; pings: Ping[] } = $props();
</script>

{#each pings.filter((ping) => chart.cities.has(ping.place)) as ping (ping.id)}
  <g class="ping" transform="translate({chart.at(ping.place)})">
    {#each { length: 3 }, i}
      <circle r="46" style:animation-delay="{i * 160}ms" />
    {/each}
    <text y="-20">{ping.name}</text>
  </g>
{/each}

<style>
  circle {
    fill: var(--gold);
    fill-opacity: 0.14;
    stroke: var(--gold);
    stroke-width: 3;
    animation: spread 1s ease-out infinite both;
  }
  text {
    fill: var(--ink);
    stroke: var(--paper-raised);
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
    font: italic 500 17px var(--serif);
    text-anchor: middle;
  }
  @keyframes spread {
    from {
      scale: 0.2;
    }
    to {
      opacity: 0;
    }
  }
</style>
