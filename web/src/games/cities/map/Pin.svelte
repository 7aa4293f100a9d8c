<!-- A pawn is a map pin with its seat's number. The origin is the centre of its head. -->
<script lang="ts">
  const { seat, tilt = 0 }: { seat: number; tilt?: number } = $props();
</script>

<path d="M0 17L-6.9 5.8A9 9 0 1 1 6.9 5.8Z" style:rotate="{tilt}deg" style:fill="var(--seat-{seat})" />
<text y="4.6">{seat + 1}</text>

<style>
  path {
    stroke: var(--paper-raised);
    stroke-width: 2.6;
    stroke-linejoin: round;
    paint-order: stroke;
    transition: rotate 0.2s;
  }
  text {
    fill: var(--paper-raised);
    font: 700 15px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
</style>
