<!-- The sign of a port: an anchor, whose arms hold the city's own mark. -->
<script lang="ts">
  const { scale = 1 }: { scale?: number } = $props();
</script>

<g transform="scale({scale})">
  <circle cy="-17" r="2.3" />
  <path d="M0-14.5V13M-6-11H6M-12.5 1A12.5 11.5 0 0 0 12.5 1" />
  <path class="flukes" d="M-13.5-3.5L-9.5 3L-15.5 3.5ZM13.5-3.5L9.5 3L15.5 3.5ZM0 15L-3 12H3Z" />
</g>

<style>
  g {
    fill: none;
    stroke: var(--harbour);
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    stroke-width: 1.4;
  }
  .flukes {
    fill: var(--harbour);
    stroke-width: 0.6;
  }
</style>
