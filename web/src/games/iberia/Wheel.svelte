<!-- A ship's wheel, which marks a port: it goes behind the city's own mark. -->
<script lang="ts">
  const { reach = 14 }: { reach?: number } = $props();
</script>

<g>
  <circle r={reach - 3.4} />
  {#each [22.5, 67.5, 112.5, 157.5] as angle (angle)}
    <path d="M{-reach} 0H{reach}" transform="rotate({angle})" />
  {/each}
</g>

<style>
  g {
    fill: var(--paper-raised);
    stroke: var(--ink-soft);
    stroke-width: 1.3;
    stroke-linecap: round;
  }
  path {
    stroke-width: 1.8;
  }
</style>
