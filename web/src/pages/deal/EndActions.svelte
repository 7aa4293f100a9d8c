<script lang="ts">
  import { api } from "$lib/api/client";
  import ShareLink from "$lib/online/links/ShareLink.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import { isGuided } from "../learn/lesson";
  import DailyResult from "./DailyResult.svelte";
  import { dailyAt, streak } from "./daily.svelte";
  import { type Deal, dealPath } from "./links";

  let { session }: { session: LiveSession } = $props();
  let link = $state<string | null>(null);
  const daily = $derived(dailyAt(session.table.id));

  function share(): void {
    attempt(async () => {
      link = site.link(dealPath(await api<Deal>("GET", `${session.room.path}/deal`)));
    });
  }
</script>

{#if daily?.yours}
  <p><DailyResult {daily} /> {streak() ? t("daily-streak", { days: streak() }) : ""}</p>
{/if}
{#if !session.table.campaign && !session.table.real && !isGuided(session.table.id)}
  <button type="button" class="btn quiet" onclick={share}>{t("deal-share")}</button>
{/if}
{#if link}
  <Dialog title={t("deal-share")} onclose={() => (link = null)}>
    <ShareLink label={t("deal-link")} {link} note={t("deal-link-note")} />
  </Dialog>
{/if}

<style>
  p {
    flex: 1 0 100%;
    order: -1;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
</style>
