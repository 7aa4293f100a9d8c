<!-- Purified water: a drop with the number of tokens, centred on the origin. -->
<script lang="ts">
  const { count }: { count?: number } = $props();
</script>

<path d="M0-14C3-9 9.5-4 9.5 2.5A9.5 9.5 0 0 1-9.5 2.5C-9.5-4-3-9 0-14Z" />
<text y="7">{count}</text>

<style>
  path {
    fill: light-dark(#d9f4f6, #123c43);
    stroke: var(--water);
    stroke-width: 1.7;
  }
  text {
    fill: light-dark(#0c4c58, #c9f3f8);
    font: 700 15px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
</style>
