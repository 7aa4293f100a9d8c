<script lang="ts">
  import QuarantineMarker from "./QuarantineMarker.svelte";
  import type { PandemicUiState } from "./types";

  const { ui }: { ui: PandemicUiState } = $props();
</script>

{#each Object.entries(ui.view.quarantines ?? {}) as [city, count] (city)}
  <g transform="translate({ui.chart.at(city)})" data-quarantine="{city} {count}">
    <QuarantineMarker worn={count === 1} />
  </g>
{/each}
