<!-- Sea, land and grid: all that never changes during a game. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Chart } from "./geography";

  const { chart }: { chart: Chart } = $props();
  const id = $props.id();
  const geography = $derived(chart.geography);

  /** Watercolour over each disease's lands. The pieces' own colours would turn grey on the cream paper. */
  const WASHES: Record<string, string> = {
    blue: "light-dark(#58b0ff1f, #3f86d916)",
    yellow: "light-dark(#f2c23028, #d9a13512)",
    black: "light-dark(#8f7fb513, #a391cc0e)",
    red: "light-dark(#f0685a18, #e0584a14)",
  };

  /** Engravers drew lines in the water along a coast, fainter as they went out. */
  const RIPPLES = [
    { reach: 21, ink: 0.35 },
    { reach: 12, ink: 0.65 },
    { reach: 5.5, ink: 1 },
  ];

  /** Wide strokes are slow to paint and hide detail anyway, so the ripples follow a coarser coast. */
  function coarse(ring: string): string {
    const [start, steps] = ring.split("l");
    const numbers = steps?.match(/-?[\d.]+/g)?.map(Number);
    if (!numbers) return `M${ring}`;
    let [path, dx, dy] = [`M${start}`, 0, 0];
    for (let i = 0; i < numbers.length; i += 2) {
      dx += numbers[i];
      dy += numbers[i + 1];
      if (Math.hypot(dx, dy) > 7) [path, dx, dy] = [`${path}l${dx} ${dy}`, 0, 0];
    }
    return `${path}z`;
  }
  const outline = $derived(geography.land.split("M").slice(1).map(coarse).join(""));
</script>

<defs>
  <path id="{id}-land" d={geography.land} />
  <clipPath id="{id}-shore"><use href="#{id}-land" /></clipPath>
  {#each chart.colours as colour (colour)}
    <radialGradient id="{id}-{colour}">
      <stop offset="0.25" style:stop-color={WASHES[colour]} />
      <stop offset="1" style:stop-color={WASHES[colour]} stop-opacity="0" />
    </radialGradient>
  {/each}
</defs>
{#each RIPPLES as { reach, ink } (reach)}
  <path d={outline} class="ripple" stroke-width={reach} stroke-opacity={ink} />
  <path d={outline} class="trough" stroke-width={reach - 1.6} />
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
  .ripple,
  .trough,
  .grid,
  .borders {
    fill: none;
    stroke-linejoin: round;
  }
  .ripple {
    stroke: var(--sea-line);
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
