<script lang="ts">
  import { SHAPES } from "./shapes";

  let { colour, size = 12 }: { colour: string; size?: number } = $props();
</script>

<svg viewBox="-1.1 -1.1 2.2 2.2" width={size} height={size} aria-hidden="true">
  <path d={SHAPES[colour]} style:fill="var(--{colour})" style:stroke="var(--{colour}-ink)" />
</svg>

<style>
  svg {
    flex: none;
    stroke-width: 0.14;
    stroke-linejoin: round;
  }
</style>
