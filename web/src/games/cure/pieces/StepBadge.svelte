<!-- The number of a hinted plan's step, on the corner of what it touches. -->
<script lang="ts">
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui, target }: { ui: DiceUiState; target: string } = $props();
</script>

{#if ui.plan.has(target)}
  <b aria-hidden="true" data-step={target}>{ui.plan.get(target)}</b>
{/if}

<style>
  b {
    position: absolute;
    z-index: 2;
    top: var(--corner, -10px);
    right: var(--corner, -10px);
    width: 22px;
    border: 2px solid var(--paper-raised);
    border-radius: 11px;
    background: var(--gold);
    color: var(--paper-raised);
    font: 700 14px / 18px var(--sans);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
</style>
