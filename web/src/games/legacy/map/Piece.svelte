<!-- A rule's piece, as the legend describes it, centred on the origin. -->
<script lang="ts">
  import type { PieceIcon } from "../types";

  const { drawing }: { drawing: Pick<PieceIcon, "icon" | "tone"> } = $props();
  const TONES = { good: "good", bad: "danger", neutral: "ink", quiet: "paper-raised" };
</script>

<g class={drawing.tone}>
  <circle r="9.5" fill="var(--{TONES[drawing.tone]})" />
  <path d={drawing.icon} transform="scale(.6) translate(-12 -12)" />
</g>

<style>
  g {
    stroke: var(--paper-raised);
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.3;
  }
  .quiet {
    scale: 0.8;
    stroke: var(--ink-soft);
  }
  .quiet circle {
    stroke-opacity: 0.4;
  }
</style>
