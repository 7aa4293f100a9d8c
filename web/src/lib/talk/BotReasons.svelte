<!-- Why a bot asks for this person's consent. -->
<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { talkOf } from "./talk.svelte";

  const { session }: { session: LiveSession } = $props();
  const lines = $derived(session.room.table.ask?.why ?? []);
</script>

{#if lines.length}
  <q data-why>{lines.map((line) => talkOf(session)?.lineText(line)).join(" ")}</q>
{/if}

<style>
  q {
    display: block;
    font: italic 500 1em / 1.2 var(--serif);
  }
</style>
