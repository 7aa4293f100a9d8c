<!-- Purified water: a drop with the number of tokens, centred on the origin. -->
<script lang="ts">
  const { count }: { count?: number } = $props();
</script>

<path d="M0-14C3-9 9.5-4 9.5 2.5A9.5 9.5 0 0 1-9.5 2.5C-9.5-4-3-9 0-14Z" />
<text y="7">{count}</text>

<style>
  path {
    fill: var(--water);
    stroke: var(--paper-raised);
    stroke-width: 2.4;
    paint-order: stroke;
  }
  text {
    fill: var(--paper-raised);
    font: 700 15px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
</style>
