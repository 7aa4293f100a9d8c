<!-- A fence around a city: whole, or broken once it has one infection left to stop. The map's key names an `entry`. -->
<script lang="ts">
  const { entry, worn = entry === "quarantine-worn" }: { entry?: string; worn?: boolean } = $props();
</script>

<path class={{ worn }} d="M-19 0L-9.5-16.5H9.5L19 0 9.5 16.5H-9.5z" />

<style>
  path {
    fill: color-mix(in srgb, var(--good) 38%, transparent);
    stroke: var(--good);
    stroke-linejoin: round;
    stroke-width: 3.2;
  }
  .worn {
    fill: color-mix(in srgb, var(--good) 24%, transparent);
    stroke-dasharray: 12 7;
    stroke-dashoffset: 6;
    stroke-width: 2.8;
  }
</style>
