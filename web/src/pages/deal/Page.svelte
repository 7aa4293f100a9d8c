<script lang="ts">
  import { openNewTable } from "$lib/api/new-table";
  import { site } from "$lib/site.svelte";
  import { list, t } from "$lib/text/i18n.svelte";
  import { named, seatLabel } from "$lib/text/names";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import { readDeal } from "./links";

  let { path }: { path: string[] } = $props();
  const deal = $derived(readDeal(path));
</script>

{#if deal && site.describe(deal.game)}
  {const difficulty = $derived(named(deal.game, "difficulty", deal.difficulty))}
  <PageFrame title={t("deal-title")} game={deal.game}>
    <section class="framed">
      <h2>{t(`game-${deal.game}`)}</h2>
      <p>{t("deal-offer", { players: deal.roles.length, difficulty })}</p>
      <p class="soft">
        {list(deal.roles.map((role, seat) => seatLabel(deal.game, { name: "", role }, seat)))}
      </p>
      <button type="button" class="btn primary" onclick={() => openNewTable("/deals", deal)}>
        {t("deal-play")}
      </button>
    </section>
  </PageFrame>
{:else}
  <ErrorPage text={t("deal-unreadable")} />
{/if}

<style>
  section {
    display: grid;
    gap: 10px;
    justify-items: center;
    max-width: 28rem;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
</style>
