<script lang="ts">
  import CitiesTable from "../cities/CitiesTable.svelte";
  import CharacterMarks from "./CharacterMarks.svelte";
  import { editionOf } from "./edition";
  import Objectives from "./Objectives.svelte";
  import Scars from "./Scars.svelte";
  import Stickers from "./Stickers.svelte";
  import Tallies from "./Tallies.svelte";
  import type { LegacySession } from "./types";

  const { session }: { session: LegacySession } = $props();
  const edition = $derived(editionOf(session));
</script>

<CitiesTable {session} {edition}>
  {#snippet under({ chart, view })}
    <Scars {chart} panic={view.panic} walled={view.walled} />
  {/snippet}
  {#snippet over({ chart, view })}
    <Stickers {chart} marked={view} pawns={view.players.map(({ city }) => city)} />
  {/snippet}
  {#snippet rail(desk)}
    <Objectives {desk} />
    <Tallies {desk} />
  {/snippet}
  {#snippet glance(desk)}
    <div><Objectives {desk} /></div>
  {/snippet}
  {#snippet player(desk, seat)}
    <CharacterMarks {desk} {seat} />
  {/snippet}
</CitiesTable>

<style>
  div {
    padding: 4px 10px;
    border-bottom: 1px solid var(--rule-strong);
  }
</style>
