<script lang="ts">
  let { ms }: { ms: number } = $props();
</script>

<svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
  <circle cx="10" cy="10" r="8.5" />
  <circle class="sand" cx="10" cy="10" r="3.5" pathLength="1" style:animation-duration="{ms}ms" />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    rotate: -90deg;
  }
  .sand {
    stroke-width: 7;
    stroke-dasharray: 1;
    animation: run-out linear forwards;
  }
  @keyframes run-out {
    to {
      stroke-dashoffset: -1;
    }
  }
</style>
