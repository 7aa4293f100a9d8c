<!-- A shield with the number of infections that it will still stop. In the map's key it is an `entry`. -->
<script lang="ts">
  const { count = 2 }: { count?: number; entry?: string } = $props();
</script>

<g class={{ worn: count < 2 }}>
  <path d="M0-11L9.5-8V0C9.5 6 5 9.5 0 11.5C-5 9.5-9.5 6-9.5 0V-8z" />
  <text y="4.5">{count}</text>
</g>

<style>
  path {
    fill: var(--good);
    stroke: var(--paper-raised);
    stroke-width: 1.3;
  }
  text {
    fill: var(--paper-raised);
    font: 700 15px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  .worn path {
    fill: var(--paper-raised);
    stroke: var(--good);
    stroke-width: 1.8;
  }
  .worn text {
    fill: var(--good);
  }
</style>
