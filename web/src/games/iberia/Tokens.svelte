<!-- The purification tokens and the Nurse's, each in the clearest part of its region. -->
<script lang="ts">
  import type { Point } from "../cities/map/geography";
  import { berths } from "./berths";
  import Lamp from "./Lamp.svelte";
  import Token from "./Token.svelte";
  import type { IberiaDesk } from "./types";

  const { desk }: { desk: IberiaDesk } = $props();
  const { view, chart } = $derived(desk);

  const berthsOf = $derived.by(() => {
    const { layout } = desk;
    const found: Record<string, [Point, Point]> = {};
    return (region: string) => (found[region] ??= berths(chart, layout, region));
  });
</script>

{#each Object.entries(view.purification).filter(([, count]) => count > 0) as [region, count] (region)}
  <g transform="translate({berthsOf(region)[0]})" data-tokens={region}><Token {count} /></g>
{/each}
{#if view.prevention}
  <g transform="translate({berthsOf(view.prevention)[view.purification[view.prevention] ? 1 : 0]})">
    <Lamp seat={view.players.findIndex(({ role }) => role === "nurse")} />
  </g>
{/if}
