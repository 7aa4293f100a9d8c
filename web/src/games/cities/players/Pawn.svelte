<script lang="ts">
  import Pin from "../map/Pin.svelte";

  const { seat }: { seat: number } = $props();
</script>

<svg viewBox="-11 -11 22 30" width="18" height="24" aria-hidden="true"><Pin {seat} /></svg>

<style>
  svg {
    flex: none;
  }
</style>
