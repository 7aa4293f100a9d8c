<!-- The ways back from a table to its campaign. A guest of this one game has none. -->
<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import Flag from "@lucide/svelte/icons/flag";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { campaignInfo } from "../../games/legacy/campaign-info.svelte";
  import { concede } from "./table/concede";

  const { session, primary = false }: { session: LiveSession; primary?: boolean } = $props();
</script>

{#if campaignInfo.member && session.table.campaign}
  <a class={["btn", primary ? "primary" : "quiet"]} href="#/campaign/{session.table.campaign}">
    <CalendarDays size={18} />{t(primary ? "campaign-onward" : "campaign-back")}
  </a>
  {#if session.table.status === "playing" && session.table.seats.some((seat) => seat.may_hand_over)}
    <button type="button" class="btn quiet" onclick={() => concede(session.table.id)}>
      <Flag size={18} />{t("concede")}
    </button>
  {/if}
{/if}

<style>
  .primary {
    order: 1;
  }
</style>
