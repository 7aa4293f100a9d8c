<!-- An infection die, 1em wide. At rest it shows its disease's shape; rolled, its pips or the cross. -->
<script lang="ts">
  import { SHAPES } from "$lib/ui/marks/shapes";

  const { colour, pips }: { colour: string; pips?: number } = $props();

  /** Cells of a three-by-three grid. */
  const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
</script>

<svg viewBox="-12 -12 24 24" aria-hidden="true" style:--die="var(--{colour})" style:fill="var(--on-{colour})">
  <rect class="edge" x="-11.5" y="-11" width="23" height="23" rx="5" />
  <rect class="top" x="-11.5" y="-11.5" width="23" height="21.5" rx="5" />
  <g transform="translate(0 -.7)">
    {#if pips === undefined}
      <path d={SHAPES[colour]} transform="scale(5.6)" />
    {:else if pips === 0}
      <path d="M-2.2-7h4.4v4.8H7v4.4H2.2V7h-4.4V2.2H-7v-4.4h4.8z" />
    {:else}
      {#each PIPS[pips] as cell (cell)}
        <circle cx={((Number(cell) % 3) - 1) * 5.6} cy={(Math.floor(Number(cell) / 3) - 1) * 5.4} r="2.1" />
      {/each}
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
  }
  .top {
    fill: var(--die);
  }
  .edge {
    fill: color-mix(in srgb, var(--die) 60%, #000);
  }
</style>
