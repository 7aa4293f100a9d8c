<script lang="ts">
  import { SHAPES } from "$lib/ui/marks/shapes";

  interface Props {
    coast?: string;
    routes?: string;
    /** Each is a place and the disease that marks it. */
    marks?: [x: number, y: number, colour: string][];
  }

  let { coast, routes, marks = [] }: Props = $props();
</script>

{#if coast}
  <!-- Water lines, as an engraver drew them: ever finer echoes of the coast. -->
  {#each [26, 12] as width (width)}
    <path d={coast} fill="none" stroke="var(--sea-line)" stroke-width={width} />
    <path d={coast} fill="none" stroke="var(--sea)" stroke-width={width - 3} />
  {/each}
  <path d={coast} fill="var(--land)" stroke="var(--coast)" stroke-width="1.8" />
{/if}
<path d={routes} fill="none" stroke="var(--accent)" stroke-width="2.4" stroke-dasharray="1 6" />
{#each marks as [x, y, colour] (`${x} ${y}`)}
  <path
    d={SHAPES[colour]}
    transform="translate({x} {y}) scale(11)"
    fill="var(--{colour})"
    stroke="var(--paper-raised)"
    stroke-width="0.4"
    paint-order="stroke"
  />
{/each}
