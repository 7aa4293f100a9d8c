<!-- The fact being played out, and other players' pointing. -->
<script lang="ts">
  import type { Fact, Ping } from "$lib/session/types";
  import { type Chart, pathOf } from "./geography";

  const { chart, fact, pings }: { chart: Chart; fact: Fact | null; pings: Ping[] } = $props();
  const city = $derived(chart.cities.get(String(fact?.city)));
</script>

{#snippet ripples(place: string, count: number, kind: string)}
  <g transform="translate({chart.at(place)})">
    {#each { length: count }, i}
      <circle class={kind} r="46" style:animation-delay="{i * 160}ms" />
    {/each}
  </g>
{/snippet}

{#key fact}
  {#if fact && city}
    <g style:color="var(--{fact.colour ?? city.colour}-ink)" data-effect={fact.kind}>
      {#if fact.kind === "outbreak"}
        {#each chart.neighbours(city.id) as neighbour (neighbour)}
          <path d={pathOf(chart.between(city.id, neighbour))} pathLength="1" />
        {/each}
        {@render ripples(city.id, 3, "out")}
      {:else if fact.kind === "cube-prevented"}
        {@render ripples(city.id, 1, "shield")}
      {:else if fact.kind.endsWith("-card")}
        {@render ripples(city.id, fact.kind === "epidemic-card" ? 3 : 1, "in")}
      {:else if fact.kind !== "cubes-removed"}
        {@render ripples(city.id, 1, "out")}
      {/if}
    </g>
  {/if}
{/key}
{#each pings.filter((ping) => chart.cities.has(ping.place)) as ping (ping.id)}
  <g class="ping">
    {@render ripples(ping.place, 3, "out")}
    <text x={chart.at(ping.place)[0]} y={chart.at(ping.place)[1] - 20}>{ping.name}</text>
  </g>
{/each}

<style>
  circle {
    fill: currentColor;
    fill-opacity: 0.14;
    stroke: currentColor;
    stroke-width: 3;
    animation: spread 0.6s ease-out both;
  }
  .in {
    animation-direction: reverse;
  }
  .shield {
    color: var(--good);
    scale: 0.5;
    animation: none;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 4.5;
    stroke-dasharray: 1;
    animation: run 0.6s 0.2s ease-in both;
  }
  .ping {
    color: var(--gold);
  }
  .ping circle {
    animation-duration: 1s;
    animation-iteration-count: infinite;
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
  @keyframes run {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
