<script lang="ts">
  import CitiesTable from "../cities/CitiesTable.svelte";
  import { configOf } from "./config";
  import Quarantines from "./Quarantines.svelte";
  import Samples from "./Samples.svelte";
  import type { PandemicSession } from "./types";

  const { session }: { session: PandemicSession } = $props();
  const config = $derived(configOf(session.view));
</script>

<CitiesTable {session} {config}>
  {#snippet under(ui)}
    <Quarantines {ui} />
  {/snippet}
  {#snippet player(ui, seat)}
    <Samples {ui} {seat} />
  {/snippet}
</CitiesTable>
