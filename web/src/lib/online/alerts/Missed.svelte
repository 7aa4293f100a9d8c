<script lang="ts">
  import { untrack } from "svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import Log from "$lib/table/log/Log.svelte";

  let { session, after }: { session: LiveSession; after: number } = $props();

  const lines = $derived.by(() => {
    const seen = after;
    return untrack(() => session.log.filter(({ seq }) => seq > seen));
  });
</script>

<div><Log {session} {lines} /></div>

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: 20rem;
    margin: 0 -6px;
  }
</style>
