<!-- Railway, as the old atlases drew it. -->
<script lang="ts">
  const { d }: { d: string } = $props();
</script>

<path class="bed" {d} />
<path class="sleepers" {d} />

<style>
  path {
    fill: none;
  }
  .bed {
    stroke: var(--ink);
    stroke-width: 5.2;
  }
  .sleepers {
    stroke: var(--paper-raised);
    stroke-width: 2.6;
    stroke-dasharray: 7 7;
  }
</style>
