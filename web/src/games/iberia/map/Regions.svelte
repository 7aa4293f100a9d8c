<!-- The regions: washed where the water is pure, hatched where the Nurse watches. Each tells of itself. -->
<script lang="ts">
  import { opening, preventionSeat, regionPopup } from "../notes";
  import type { IberiaUiState } from "../types";

  const { ui }: { ui: IberiaUiState } = $props();
  const { view, chart, session } = $derived(ui);
  const id = $props.id();
  const nurse = $derived(preventionSeat(session));
  const trace = (region: string) => `M${chart.outline(region).join("L")}Z`;

  /** In the editor, a click puts a piece there. */
  const handler = (region: string) =>
    session.pointing && session.readOnly
      ? { onclick: () => session.point(`region:${region}`) }
      : opening(ui, () => regionPopup(ui, region));
</script>

<pattern id="{id}-hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path class="hatch" d="M3 0V6" style:stroke="var(--seat-{nurse})" />
</pattern>
{#each Object.keys(chart.board.regions ?? {}) as region (region)}
  <path
    class={["region", { pure: view.purification[region] > 0, told: session.fact?.region === region }]}
    d={trace(region)}
    data-region={region}
    {...handler(region)}
  />
{/each}
{#if view.prevention}
  <path d={trace(view.prevention)} fill="url(#{id}-hatch)" data-prevention={view.prevention} />
{/if}

<style>
  .region {
    fill: var(--water);
    fill-opacity: 0;
    transition: fill-opacity 0.3s;
    pointer-events: auto;
  }
  .pure {
    fill-opacity: 0.2;
  }
  .told {
    fill-opacity: 0.45;
  }
  .hatch {
    stroke-width: 1.1;
    opacity: 0.5;
  }
</style>
