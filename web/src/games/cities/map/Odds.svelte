<!-- A city's chance of being drawn: quiet while it is small, and louder where a draw would break out. -->
<script lang="ts">
  import { percent } from "$lib/text/i18n.svelte";
  import type { Point } from "./geography";
  import LeaderLine from "./LeaderLine.svelte";
  import type { Spot } from "./layout";

  const { spot, at, chance, grave }: { spot: Spot; at: Point; chance: number; grave: boolean } = $props();
</script>

<LeaderLine {at} to={[Math.min(Math.max(at[0], spot.x + 6), spot.x + spot.w - 6), spot.y + spot.h / 2]} />
<g class={["odds", { likely: chance >= 0.1, grave }]}>
  <rect x={spot.x} y={spot.y} width={spot.w} height={spot.h} rx="6.5" />
  <text
    x={spot.x + spot.w / 2}
    y={spot.y + 10.4}
    textLength={chance === 1 ? spot.w - 3 : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {percent(chance).replace(/\s/, "")}
  </text>
</g>

<style>
  text {
    fill: var(--ink-soft);
    font: 700 12.5px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  rect {
    fill: light-dark(#efe3c2, #383b37);
  }
  .likely rect {
    fill: light-dark(#ebcf87, #63532a);
  }
  .likely text {
    fill: var(--ink);
  }
  .grave rect {
    fill: var(--danger);
  }
  .grave text {
    fill: var(--paper-raised);
  }
</style>
