<!-- A way that a rule has drawn across the map. -->
<script lang="ts">
  const { d }: { d: string } = $props();
</script>

<g fill="none" stroke="var(--lane)" stroke-linecap="round" stroke-linejoin="round" data-route>
  <path {d} stroke-opacity="0.12" stroke-width="8" />
  <path {d} stroke-opacity="0.7" stroke-width="1.4" stroke-dasharray="8 6" />
</g>
