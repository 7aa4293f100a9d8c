<!-- The way back from a table to its campaign. A guest of this one game has none. -->
<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import { t } from "$lib/i18n.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { billing } from "../../games/legacy/billing.svelte";

  const { session, primary = false }: { session: LiveSession; primary?: boolean } = $props();
</script>

{#if billing.member && session.table.campaign}
  <a class={["btn", primary ? "primary" : "quiet"]} href="#/campaign/{session.table.campaign}">
    <CalendarDays size={18} />{t(primary ? "campaign-onward" : "campaign-back")}
  </a>
{/if}

<style>
  .primary {
    order: 1;
  }
</style>
