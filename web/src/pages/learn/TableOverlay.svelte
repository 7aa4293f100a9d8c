<script lang="ts">
  import { loadPart } from "$lib/game/registry";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { isGuided, setGuided } from "./lesson";

  const { session }: { session: LiveSession } = $props();
  const { id, game } = $derived(session.table);
  let guided = $derived(isGuided(id));

  function leave(): void {
    setGuided(id, false);
    guided = false;
  }
</script>

{#if guided}
  {#await Promise.all([import("./Coach.svelte"), loadPart(game, "lesson")]) then [{ default: Coach }, lesson]}
    <Coach {session} {lesson} onleave={leave} />
  {/await}
{/if}
