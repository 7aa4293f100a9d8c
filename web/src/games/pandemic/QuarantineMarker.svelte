<!-- A fence around a city: whole, or broken once it has one infection left to stop. The map's key names an `entry`. -->
<script lang="ts">
  const { entry, worn = entry === "quarantine-worn" }: { entry?: string; worn?: boolean } = $props();
</script>

<path class={{ worn }} d="M-17 0L-8.5-14.7H8.5L17 0 8.5 14.7H-8.5z" />

<style>
  path {
    fill: color-mix(in srgb, var(--good) 38%, transparent);
    stroke: var(--good);
    stroke-linejoin: round;
    stroke-width: 3.2;
  }
  .worn {
    fill: color-mix(in srgb, var(--good) 14%, transparent);
    stroke-dasharray: 9 8;
    stroke-dashoffset: 4.5;
    stroke-width: 2.4;
  }
</style>
