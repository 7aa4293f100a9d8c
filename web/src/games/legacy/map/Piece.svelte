<!-- A rule's piece, as the legend describes it, centred on the origin. It is ink and paint by night too. -->
<script lang="ts">
  import type { PieceIcon } from "../types";

  const { drawing }: { drawing: Pick<PieceIcon, "icon" | "layers" | "tone"> } = $props();
</script>

<g class={drawing.tone} transform="scale({drawing.tone === "quiet" ? 0.6 : 0.92}) translate(-12 -12)">
  <path class="halo" d={drawing.icon} />
  {#each drawing.layers as [paint, d], i (i)}
    <path class={paint} {d} />
  {/each}
</g>

<style>
  path {
    fill: #fdf9ee;
    stroke: #272327;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }
  .halo {
    fill: none;
    stroke: light-dark(#fdf9ee, #d9d0bd);
    stroke-width: 4;
  }
  .ink {
    fill: #272327;
  }
  .gold {
    fill: #f4c82e;
  }
  .red {
    fill: #c8452f;
  }
  .green {
    fill: #3f9160;
  }
  .sea {
    fill: #6f9bb8;
  }
  .line,
  .red-line {
    fill: none;
    stroke-width: 2;
  }
  .red-line {
    stroke: #c8452f;
  }
  .quiet .halo {
    stroke: var(--land);
    stroke-width: 6;
  }
  .quiet .line {
    stroke: var(--lane);
    stroke-width: 2.6;
  }
</style>
