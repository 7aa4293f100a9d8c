<script lang="ts">
  import CitiesTable from "../cities/CitiesTable.svelte";
  import { edition } from "./edition";
  import Ornament from "./Ornament.svelte";
  import Pieces from "./Pieces.svelte";
  import Regions from "./Regions.svelte";
  import Stock from "./Stock.svelte";
  import Tokens from "./Tokens.svelte";
  import type { IberiaSession } from "./types";

  const { session }: { session: IberiaSession } = $props();
</script>

<CitiesTable {session} {edition}>
  {#snippet under(desk)}
    <Ornament />
    <Regions {desk} />
    <Pieces {desk} />
  {/snippet}
  {#snippet over(desk)}
    <Tokens {desk} />
  {/snippet}
  {#snippet rail(desk)}
    <Stock {desk} />
  {/snippet}
</CitiesTable>

<style>
  :global([data-game="iberia"]) {
    --water: light-dark(#17798a, #6cc9d6);
    --harbour: light-dark(#35505c, #b4ccd4);
  }
</style>
