<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";

  const { session }: { session: LiveSession } = $props();
  const campaign = $derived(session.table.campaign);
</script>

{#if campaign}
  {#await import("./table/MidGameStory.svelte") then { default: MidGameStory }}
    <MidGameStory {session} />
  {/await}
{/if}
