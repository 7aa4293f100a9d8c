<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";

  let { session }: { session: LiveSession } = $props();
</script>

{#if session.table.real && !session.readOnly}
  <button type="button" class="btn" onclick={session.undo}>{t("real-not-over")}</button>
  <a class="btn primary" href="#/real/{session.game}/{session.table.id}">{t("real-next-game")}</a>
{/if}
