<!-- A journey: solid along the links, and a dotted arc wherever it leaves the ground. -->
<script lang="ts">
  import type { Leg } from "../types";
  import { type Chart, linkId, pathOf } from "./geography";

  const { chart, legs, ground, colour }: { chart: Chart; legs: Leg[]; ground: string[]; colour: string } =
    $props();

  function trace({ verb, from, to }: Leg): string {
    if (ground.includes(verb) && chart.links.some((link) => link.id === linkId(from, to)))
      return pathOf(chart.between(from, to));
    const [[ax, ay], [bx, by]] = [chart.at(from), chart.at(to)];
    const bow = (bx < ax ? -1 : 1) * 0.16;
    return `M${ax} ${ay}Q${(ax + bx) / 2 + (by - ay) * bow} ${(ay + by) / 2 - (bx - ax) * bow} ${bx} ${by}`;
  }
</script>

<g class="route" style:stroke={colour}>
  {#each legs as leg, i (i)}
    <path class="casing" d={trace(leg)} />
    <path class={{ aloft: !ground.includes(leg.verb) }} d={trace(leg)} />
  {/each}
</g>

<style>
  path {
    fill: none;
    stroke-width: 4;
    stroke-linecap: round;
  }
  .casing {
    stroke: var(--paper-raised);
    stroke-width: 7.5;
    opacity: 0.8;
  }
  .aloft {
    stroke-dasharray: 0.1 7.5;
  }
</style>
