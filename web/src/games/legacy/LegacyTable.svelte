<script lang="ts">
  import CitiesTable from "../cities/CitiesTable.svelte";
  import { configOf } from "./config";
  import MapUnderlay from "./map/MapUnderlay.svelte";
  import Stickers from "./map/Stickers.svelte";
  import CharacterMarks from "./panels/CharacterMarks.svelte";
  import Objectives from "./panels/Objectives.svelte";
  import Tallies from "./panels/Tallies.svelte";
  import type { LegacySession } from "./types";

  const { session }: { session: LegacySession } = $props();
  const config = $derived(configOf(session));
</script>

<CitiesTable {session} {config}>
  {#snippet under({ chart, view })}
    <MapUnderlay {chart} legend={view.legend} panic={view.panic} walled={view.walled} />
  {/snippet}
  {#snippet over({ chart, view })}
    <Stickers {chart} marked={view} pawns={view.players.map(({ city }) => city)} />
  {/snippet}
  {#snippet sidebar(ui)}
    <Objectives {ui} />
    <Tallies {ui} />
  {/snippet}
  {#snippet strip(ui)}
    <div><Objectives {ui} /></div>
  {/snippet}
  {#snippet player(ui, seat)}
    <CharacterMarks {ui} {seat} />
  {/snippet}
</CitiesTable>

<style>
  div {
    padding: 4px 10px;
    border-bottom: 1px solid var(--rule-strong);
  }
</style>
