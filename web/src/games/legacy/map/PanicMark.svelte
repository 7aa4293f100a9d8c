<!-- A panic sticker, centred on the origin. -->
<script lang="ts">
  const { level }: { level: number } = $props();
  const FILLS = ["#f3e6c2", "#e8963c", "#c2501c", "#8f1f1f", "#1d1719"];
</script>

<rect x="-7" y="-7.5" width="14" height="15" rx="2" fill={FILLS[level - 1]} transform="rotate(-7)" />
<text y="4.3" fill={level > 2 ? "#fff" : "#2a1a05"}>{level}</text>

<style>
  rect {
    stroke: light-dark(#4a2412, #f3e3d0);
    stroke-width: 0.9;
  }
  text {
    font: 700 14px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
</style>
