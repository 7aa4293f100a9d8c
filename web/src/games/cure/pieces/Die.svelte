<!-- An infection die, 1em wide. At rest it shows its disease's shape. With `pips` it is only that side, where 0 is the cross. -->
<script lang="ts">
  import { SHAPES } from "$lib/ui/marks/shapes";

  const { colour, pips }: { colour: string; pips?: number } = $props();

  /** Cells of a three-by-three grid. */
  const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
</script>

<svg viewBox="-12 -12 24 24" aria-hidden="true" style:--die="var(--{colour})" style:fill="var(--on-{colour})">
  {#if pips === undefined}
    <path
      class="body"
      d="M-11.5-5q0-1.5 1-2.5l3-3q1-1 2.5-1H9q2.5 0 2.5 2.5V5q0 1.5-1 2.5l-3 3q-1 1-2.5 1H-9q-2.5 0-2.5-2.5z"
    />
    <path class="lit" d="M-10.7-7l3.4-3.4q.8-.8 2.3-.8H9l1.4.6L6.5-6.3z" />
    <path class="dark" d="M6.3-6.3l4.4-4.4.8 1.7V5q0 1.5-1 2.5l-4 3.8z" />
    <rect class="front" x="-11.3" y="-7" width="18.3" height="18.3" rx="2.6" />
    <path d={SHAPES[colour]} transform="translate(-2.15 2.15) scale(5.2)" />
  {:else}
    <rect class="front" x="-12" y="-12" width="24" height="24" rx="3.5" />
    {#if pips === 0}
      <path d="M-2.2-7h4.4v4.8H7v4.4H2.2V7h-4.4V2.2H-7v-4.4h4.8z" />
    {:else}
      {#each PIPS[pips] as cell (cell)}
        <circle cx={((Number(cell) % 3) - 1) * 6} cy={(Math.floor(Number(cell) / 3) - 1) * 6} r="2.3" />
      {/each}
    {/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
  }
  .body,
  .front {
    fill: var(--die);
  }
  .body {
    stroke: #0009;
    stroke-width: 0.8;
  }
  .lit {
    fill: #fff6;
  }
  .dark {
    fill: #0005;
  }
  .dark + .front {
    stroke: #fff4;
    stroke-width: 0.5;
  }
</style>
