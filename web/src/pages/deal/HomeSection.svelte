<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import { openNewTable } from "$lib/api/new-table";
  import { t } from "$lib/text/i18n.svelte";
  import GameRow from "$lib/ui/GameRow.svelte";
</script>

<section class="chapter">
  <header>
    <h2>{t("deal-daily")}</h2>
    <a class="btn quiet" href="#/statistics"><ChartColumn size={18} />{t("stats-title")}</a>
  </header>
  <GameRow
    title={t("deal-daily")}
    note={t("deal-daily-note")}
    onchoose={(game) => openNewTable("/deals/daily", { game })}
  />
</section>
