<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import { t } from "$lib/i18n.svelte";
  import { site } from "$lib/site.svelte";
  import { startDeal } from "./start";
</script>

<section class="chapter">
  <header>
    <h2>{t("deal-daily")}</h2>
    <a class="btn quiet" href="#/statistics"><ChartColumn size={18} />{t("stats-title")}</a>
  </header>
  <div>
    <p class="soft">{t("deal-daily-note")}</p>
    {#each site.catalogue.games as { id } (id)}
      <button
        type="button"
        class="btn"
        data-daily={id}
        aria-label={t("deal-daily-of", { game: t(`game-${id}`) })}
        onclick={() => startDeal("/deals/daily", { game: id })}
      >
        {t(`game-${id}`)}
      </button>
    {/each}
  </div>
</section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  p {
    flex: 1 1 20rem;
  }
</style>
