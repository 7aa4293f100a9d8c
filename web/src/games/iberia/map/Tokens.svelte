<!-- The purification tokens and the Nurse's, each in the clearest part of its region. -->
<script lang="ts">
  import type { Point } from "../../cities/map/geography";
  import { preventionSeat } from "../notes";
  import type { IberiaUiState } from "../types";
  import NurseToken from "./NurseToken.svelte";
  import { tokenPlaces } from "./token-places";
  import WaterToken from "./WaterToken.svelte";

  const { ui }: { ui: IberiaUiState } = $props();
  const { view, chart } = $derived(ui);

  const placesOf = $derived.by(() => {
    const { layout } = ui;
    const found: Record<string, [Point, Point]> = {};
    return (region: string) => (found[region] ??= tokenPlaces(chart, layout, region));
  });
</script>

{#each Object.entries(view.purification).filter(([, count]) => count > 0) as [region, count] (region)}
  <g transform="translate({placesOf(region)[0]})" data-tokens={region}><WaterToken {count} /></g>
{/each}
{#if view.prevention}
  <g transform="translate({placesOf(view.prevention)[view.purification[view.prevention] ? 1 : 0]})">
    <NurseToken seat={preventionSeat(ui.session)} />
  </g>
{/if}
