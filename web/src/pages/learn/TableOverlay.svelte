<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { isGuided, loadLesson, setGuided } from "./lesson";

  const { session }: { session: LiveSession } = $props();
  const { id, game } = $derived(session.table);
  let guided = $derived(isGuided(id));

  function leave(): void {
    setGuided(id, false);
    guided = false;
  }
</script>

{#if guided}
  {#await Promise.all([import("./Coach.svelte"), loadLesson(game)]) then [{ default: Coach }, lesson]}
    <Coach {session} {lesson} onleave={leave} />
  {/await}
{/if}
