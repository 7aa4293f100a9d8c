<!-- What lies under the cities: the regions' borders, the pieces' routes, the stain that panic leaves, and walls. -->
<script lang="ts">
  import type { Chart } from "../../cities/map/geography";
  import type { PieceIcon } from "../types";
  import { name } from "../words";
  import Route from "./Route.svelte";
  import Wall from "./Wall.svelte";

  interface Props {
    chart: Chart;
    legend: Record<string, PieceIcon>;
    panic: Record<string, number>;
    walled: string[];
  }

  const { chart, legend, panic, walled }: Props = $props();
  const id = $props.id();

  const BORDERS =
    "M130 384Q200 352 250 340T390 312M424 280Q500 250 540 218T640 228L724 244M892 16Q890 92 812 140T724 244" +
    "Q716 330 746 380T806 444M956 484Q1020 440 1056 388T1128 320V250Q1134 200 1156 160T1170 16";
  const LABELS = {
    "north-america": [150, 66],
    "south-america": [118, 496],
    europe: [560, 28],
    africa: [748, 478],
    asia: [944, 92],
    "pacific-rim": [1184, 470],
  };
</script>

<radialGradient id="{id}-stain">
  <stop offset="0.2" />
  <stop offset="1" stop-opacity="0" />
</radialGradient>
{#each Object.entries(legend) as [piece, { route }] (piece)}
  {#if route}
    <Route d={route} />
  {/if}
{/each}
<path d={BORDERS} />
{#each Object.entries(LABELS) as [region, [x, y]] (region)}
  <text {x} {y}>{name("region", region)}</text>
{/each}
{#each Object.entries(panic) as [city, level] (city)}
  <circle
    transform="translate({chart.at(city)})"
    r={level > 1 ? 14 + level * 7 : 0}
    opacity={level * 0.11}
    fill="url(#{id}-stain)"
  />
{/each}
{#each walled as city (city)}
  <g transform="translate({chart.at(city)})" data-walled={city}><Wall /></g>
{/each}

<style>
  stop {
    stop-color: light-dark(#7d2a14, #e2603c);
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 0.1 6;
    stroke-linecap: round;
    stroke-opacity: 0.55;
    stroke-width: 2.4;
  }
  text {
    fill: var(--accent);
    fill-opacity: 0.7;
    font: 600 13px var(--serif);
    letter-spacing: 0.24em;
    text-anchor: middle;
    text-transform: uppercase;
  }
</style>
