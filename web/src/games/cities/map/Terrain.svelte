<!-- Sea, land and grid: all that never changes during a game. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import { type Chart, ringsOf } from "./geography";

  const { chart }: { chart: Chart } = $props();
  const id = $props.id();
  const geography = $derived(chart.geography);

  /** Engravers drew lines in the water along a coast, fainter as they went out. */
  const RIPPLES = [
    { reach: 21, ink: 0.35 },
    { reach: 12, ink: 0.65 },
    { reach: 5.5, ink: 1 },
  ];

  const CELL = 128;

  /**
   * Wide strokes are slow to paint, so the ripples follow a coarser coast, cut up by a grid:
   * a browser paints in tiles, and strokes the whole of every path that touches one.
   */
  const stretches = $derived.by(() => {
    const cells = new Map<string, string>();
    for (const [start, ...points] of ringsOf(geography.land)) {
      let [fromX, fromY, last] = [...start, ""];
      for (const point of [...points, start]) {
        const [x, y] = point;
        if (point !== start && Math.hypot(x - fromX, y - fromY) < 7) continue;
        const cell = `${Math.floor(x / CELL)} ${Math.floor(y / CELL)}`;
        cells.set(cell, `${cells.get(cell) ?? ""}${cell === last ? "" : `M${fromX} ${fromY}`}L${x} ${y}`);
        [fromX, fromY, last] = [x, y, cell];
      }
    }
    return [...cells.values()];
  });
</script>

{#snippet coast()}
  {#each stretches as d}
    <path {d} />
  {/each}
{/snippet}

<defs>
  <path id="{id}-land" d={geography.land} />
  <clipPath id="{id}-shore"><use href="#{id}-land" /></clipPath>
  {#each new Set(chart.board.cities.map((city) => city.colour)) as colour (colour)}
    <radialGradient id="{id}-{colour}">
      <stop offset="0.25" style:stop-color="var(--{colour}-wash)" />
      <stop offset="1" style:stop-color="var(--{colour}-wash)" stop-opacity="0" />
    </radialGradient>
  {/each}
</defs>
{#each RIPPLES as { reach, ink } (reach)}
  <g class="ripple" stroke-width={reach} style:--ink-share="{ink * 100}%">{@render coast()}</g>
  <g class="trough" stroke-width={reach - 1.6}>{@render coast()}</g>
{/each}
<path class="grid" d={geography.graticule} />
<use href="#{id}-land" class="land" />
<g clip-path="url(#{id}-shore)">
  {#each chart.board.cities as city (city.id)}
    <circle cx={chart.at(city.id)[0]} cy={chart.at(city.id)[1]} r="92" fill="url(#{id}-{city.colour})" />
  {/each}
</g>
<path class="borders" d={geography.borders} />
{#each geography.waters ?? [] as { text, x, y } (`${x} ${y}`)}
  <text {y}>
    {#each t(text).split(" ") as word, i (i)}
      <tspan {x} dy={i ? 19 : 0}>{word}</tspan>
    {/each}
  </text>
{/each}

<style>
  /* Watercolour over each disease's lands. The pieces' own colours would turn grey on the cream paper. */
  stop {
    --blue-wash: light-dark(#58b0ff1f, #3f86d916);
    --yellow-wash: light-dark(#f2c23028, #d9a13512);
    --black-wash: light-dark(#8f7fb513, #a391cc0e);
    --red-wash: light-dark(#f0685a18, #e0584a14);
    --purple-wash: light-dark(#b45ae01c, #a855d916);
  }
  .ripple,
  .trough,
  .grid,
  .borders {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .ripple {
    stroke: color-mix(in srgb, var(--sea-line) var(--ink-share), var(--sea));
  }
  .trough {
    stroke: var(--sea);
  }
  .grid {
    stroke: var(--sea-line);
    stroke-width: 0.6;
  }
  .land {
    fill: var(--land);
    stroke: var(--coast);
    stroke-width: 0.8;
    stroke-linejoin: round;
  }
  .borders {
    stroke: var(--coast);
    stroke-width: 0.5;
    stroke-opacity: 0.25;
  }
  text {
    fill: var(--coast);
    font: italic 500 15px var(--serif);
    letter-spacing: 0.2em;
    text-anchor: middle;
  }
</style>
