<script lang="ts">
  import History from "@lucide/svelte/icons/history";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";

  let { session }: { session: LiveSession } = $props();
</script>

{#if !session.table.options.decks_only}
  <a class="btn quiet" href="#/review/{session.table.id}">
    <History size={18} />{session.table.status === "over" ? t("review-open") : t("review-look-back")}
  </a>
{/if}
