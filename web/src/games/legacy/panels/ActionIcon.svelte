<!-- An opened action's icon, in the manner of the others. -->
<script lang="ts">
  const { d, size = 24 }: { d: string; size?: number } = $props();
</script>

<svg class="lucide" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true"><path {d} /></svg>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
