<!-- #/puzzles lists them; #/puzzles/ID and #/puzzles/today open one. -->
<script lang="ts">
  import { api } from "$lib/api/client";
  import type { Schemas } from "$lib/api/types";
  import { t } from "$lib/text/i18n.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import PuzzleList from "./PuzzleList.svelte";
  import PuzzleScreen from "./PuzzleScreen.svelte";
  import { PuzzleSession } from "./session.svelte";

  const { path }: { path: string[] } = $props();

  async function open(wanted?: string) {
    const collection = await api<Schemas["PuzzleList"]>("GET", "/puzzles");
    if (!wanted) return { collection };
    const puzzle = collection.puzzles.find(
      ({ id }) => id === (wanted === "today" ? collection.today : wanted),
    );
    if (!puzzle) throw new Error(t("error-no-puzzle"));
    return { collection, session: await PuzzleSession.open(puzzle) };
  }
</script>

{#await open(path[0]) then { collection, session }}
  {#if session}
    <PuzzleScreen {session} {collection} />
  {:else}
    <PuzzleList {collection} />
  {/if}
{:catch error}
  <ErrorPage text={error.message} retry />
{/await}
