<script lang="ts">
  import { type Chart, pathOf } from "./geography";

  /** `lit` is a city whose links stand out. */
  const { chart, lit }: { chart: Chart; lit: string | null } = $props();
</script>

<g>
  {#each chart.links as link (link.id)}
    <path d={pathOf(link.segments)} class={{ dashed: link.dashed, lit: lit && link.ends.includes(lit) }} />
  {/each}
</g>

<style>
  path {
    fill: none;
    stroke: var(--route);
    stroke-width: 1.2;
    stroke-linecap: round;
  }
  .dashed {
    stroke-dasharray: 5 5;
  }
  .lit {
    stroke: var(--ink);
    stroke-width: 1.9;
  }
</style>
