<!-- How the year ended, and its score. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import type { Campaign } from "../campaign.svelte";
  import MonthPicture from "../MonthPicture.svelte";
  import StoryItem from "../story/StoryItem.svelte";
  import Rank from "./Rank.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { ending, score } = $derived(campaign.view);
</script>

{#if ending && score}
  <div class="end">
    <div>
      {#if ending.pictured}
        <p class="picture"><MonthPicture month={ending.month} /></p>
      {/if}
      <p class="caption">{t("campaign-item-ending")}</p>
      <h2 id="campaign-step">{ending.title}</h2>
      <StoryItem item={ending} names={campaign} />
    </div>
    <div class="score">
      <Rank {score} />
      <table>
        <thead>
          <tr class="caption">
            <th scope="col">{t("campaign-score")}</th>
            <th scope="col">{t("campaign-score-count")}</th>
            <th scope="col">{t("campaign-score-points")}</th>
          </tr>
        </thead>
        <tbody>
          {#each score.parts as { figure, label, count, points } (figure)}
            <tr>
              <th scope="row">{label}</th>
              <td>{count}</td>
              <td>{points > 0 ? `+${points}` : points ? `−${-points}` : 0}</td>
            </tr>
          {/each}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colspan="2">{t("campaign-score-total")}</th>
            <td data-score>{score.total}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  </div>
{/if}

<style>
  .end {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 48px;
    align-items: start;
  }
  .end > div {
    flex: 2 1 24rem;
  }
  .end > .score {
    flex: 1 1 17rem;
  }
  .picture {
    margin-bottom: 14px;
  }
  h2 {
    margin-bottom: 10px;
    color: var(--accent);
    font-size: 2rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 3px 0 3px 12px;
    border-bottom: 1px solid var(--rule);
    font-weight: inherit;
    text-align: right;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  tfoot {
    color: var(--accent);
    font: 600 1.8rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  tfoot tr > * {
    border-bottom: 3px double var(--rule-strong);
  }
</style>
