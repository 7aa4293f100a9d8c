<!-- A city's chance of being drawn: quiet while it is small, and louder where a draw would break out. -->
<script lang="ts">
  import { percent } from "$lib/i18n.svelte";
  import type { Spot } from "./layout";

  const { spot, chance, grave }: { spot: Spot; chance: number; grave: boolean } = $props();
  const likely = $derived(chance >= 0.1);
</script>

<g class={["odds", { likely, grave }]}>
  {#if likely || grave}
    <rect x={spot.x} y={spot.y} width={spot.w} height={spot.h} rx="6.5" />
  {/if}
  <text
    x={spot.x + (likely || grave ? spot.w / 2 : (spot.w * (1 - spot.side)) / 2)}
    y={spot.y + 10.3}
    text-anchor={likely || grave ? "middle" : ["end", "middle", "start"][spot.side + 1]}
    textLength={chance === 1 ? spot.w - 3 : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {percent(chance).replace(/\s/, "")}
  </text>
</g>

<style>
  text {
    fill: var(--ink-soft);
    font: 500 12px var(--sans);
    font-variant-numeric: lining-nums;
  }
  rect {
    fill: light-dark(#ecd9a4, #4d4226);
  }
  .likely text {
    fill: var(--ink);
    font-weight: 700;
  }
  .grave rect {
    fill: var(--danger);
  }
  .grave text {
    fill: var(--paper-raised);
    font-weight: 700;
  }
</style>
