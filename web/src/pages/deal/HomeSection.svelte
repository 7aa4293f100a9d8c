<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Check from "@lucide/svelte/icons/check";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { api } from "$lib/api/client";
  import { openNewTable } from "$lib/api/new-table";
  import type { Table } from "$lib/api/types";
  import { gamesWith } from "$lib/game/registry";
  import { navigate } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import GameRow from "$lib/ui/GameRow.svelte";
  import DailyResult from "./DailyResult.svelte";
  import { dayOf, keep, streak, todays } from "./daily.svelte";

  const finished = $derived(gamesWith().flatMap(({ id }) => (todays(id)?.yours ? (todays(id) ?? []) : [])));

  function mark(id: string) {
    const [daily, game] = [todays(id), t(`game-${id}`)];
    if (daily?.yours) return { Icon: Check, name: t("daily-played", { game }) };
    return daily && { Icon: Hourglass, name: t("daily-begun", { game }) };
  }

  /** Today's table if it is still there, and otherwise a new one. Only the first result counts. */
  async function open(game: string): Promise<void> {
    const daily = todays(game);
    const begun = daily && (await api<Table>("GET", `/tables/${daily.table}`).catch(() => null));
    if (begun) return navigate(`/table/${begun.id}`);
    await openNewTable("/deals/daily", { game }, ({ id }) => {
      if (!daily?.yours) keep({ day: dayOf(), game, table: id });
    });
  }
</script>

<section class="chapter">
  <header>
    <h2>{t("deal-daily")}</h2>
    <a class="btn quiet" href="#/statistics"><ChartColumn size={18} />{t("stats-title")}</a>
  </header>
  <GameRow
    title={t("deal-daily")}
    note={[t("deal-daily-note"), streak() ? t("daily-streak", { days: streak() }) : ""].join(" ")}
    {mark}
    onchoose={open}
  />
  {#each finished as daily (daily.table)}
    <p class="soft"><strong>{t(`game-${daily.game}`)}</strong> · <DailyResult {daily} /></p>
  {/each}
</section>

<style>
  p {
    margin-top: 6px;
  }
</style>
