<!-- A dotted line from a city to something of its own, so that what lies between two cities is never in doubt. -->
<script lang="ts">
  import type { Point } from "./geography";

  const { at, to }: { at: Point; to: Point } = $props();
  const share = $derived(9 / Math.max(9, Math.hypot(to[0] - at[0], to[1] - at[1])));
</script>

<line x1={at[0] + (to[0] - at[0]) * share} y1={at[1] + (to[1] - at[1]) * share} x2={to[0]} y2={to[1]} />

<style>
  line {
    stroke: var(--ink-soft);
    stroke-width: 1.4;
    stroke-dasharray: 0.1 2.6;
    stroke-linecap: round;
  }
</style>
