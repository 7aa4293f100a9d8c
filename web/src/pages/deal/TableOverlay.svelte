<!-- Draws nothing: it notes the result of the day's deal. -->
<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { dailyAt, keep } from "./daily.svelte";

  const { session }: { session: LiveSession } = $props();

  $effect(() => {
    const { id, views } = session.room.table;
    const [daily, { outcome }] = [dailyAt(id), views[0]];
    if (!daily || daily.yours || !outcome) return;
    const facts = session.room.entries.flatMap((entry) => entry.facts);
    keep({ ...daily, yours: { outcome, turns: facts.filter(({ kind }) => kind === "turn-started").length } });
  });
</script>
