<!-- A marker sits at its city's shoulder, in the room kept for pawns, so it covers no name. -->
<script lang="ts">
  import QuarantineMarker from "./QuarantineMarker.svelte";
  import type { PandemicUiState } from "./types";

  const { ui }: { ui: PandemicUiState } = $props();

  /** How far it steps aside, by the number of pawns in the city. */
  const ASIDE = [0, 5, 13, 21, 23, 29];
</script>

{#each Object.entries(ui.view.quarantines ?? {}) as [city, count] (city)}
  {const [x, y] = $derived(ui.chart.at(city))}
  {const company = $derived(ui.view.players.filter((player) => player.city === city).length)}
  <g transform="translate({x - 15 - ASIDE[company]} {y - 17})" data-quarantine="{city} {count}">
    <QuarantineMarker {count} />
  </g>
{/each}
