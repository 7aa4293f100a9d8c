<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { statusText } from "../bars/status-text";

  let { session }: { session: LiveSession } = $props();

  const KEPT = 40;

  let lines = $state.raw<{ text: string }[]>([]);
  const prompt = $derived(session.view.prompt);

  $effect(() =>
    session.listen((fact) => {
      const text = session.factText(fact);
      if (text) lines = [...lines.slice(-KEPT), { text }];
    }),
  );
</script>

<div class="sr-only" role="log" aria-label={t("table-announcements")}>
  {#each lines as line (line)}
    <p>{line.text}</p>
  {/each}
</div>
<p class="sr-only" role="status">
  {#if prompt && !session.animating}
    {t("status-spoken", { name: session.seatName(prompt.seat), text: statusText(session) })}
  {/if}
</p>
