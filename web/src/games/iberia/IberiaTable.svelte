<script lang="ts">
  import CitiesTable from "../cities/CitiesTable.svelte";
  import { config } from "./config";
  import Cartouche from "./map/Cartouche.svelte";
  import Pieces from "./map/Pieces.svelte";
  import Regions from "./map/Regions.svelte";
  import Tokens from "./map/Tokens.svelte";
  import Supplies from "./panels/Supplies.svelte";
  import type { IberiaSession } from "./types";

  const { session }: { session: IberiaSession } = $props();
</script>

<CitiesTable {session} {config}>
  {#snippet under(ui)}
    <Cartouche />
    <Regions {ui} />
    <Pieces {ui} />
  {/snippet}
  {#snippet over(ui)}
    <Tokens {ui} />
  {/snippet}
  {#snippet sidebar(ui)}
    <Supplies {ui} />
  {/snippet}
</CitiesTable>
