<script lang="ts">
  import { list, t } from "$lib/i18n.svelte";
  import { named, seatLabel } from "$lib/names";
  import { openNewTable } from "$lib/opening";
  import { site } from "$lib/site.svelte";
  import Frame from "$lib/ui/Frame.svelte";
  import Mishap from "$lib/ui/Mishap.svelte";
  import { readDeal } from "./links";

  let { path }: { path: string[] } = $props();
  const deal = $derived(readDeal(path));
</script>

{#if deal && site.describe(deal.game)}
  {const difficulty = $derived(named(deal.game, "difficulty", deal.difficulty))}
  <Frame title={t("deal-title")} game={deal.game}>
    <section class="plate">
      <h2>{t(`game-${deal.game}`)}</h2>
      <p>{t("deal-offer", { players: deal.roles.length, difficulty })}</p>
      <p class="soft">
        {list(deal.roles.map((role, seat) => seatLabel(deal.game, { name: "", role }, seat)))}
      </p>
      <button type="button" class="btn primary" onclick={() => openNewTable("/deals", deal)}>
        {t("deal-play")}
      </button>
    </section>
  </Frame>
{:else}
  <Mishap text={t("deal-unreadable")} />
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
