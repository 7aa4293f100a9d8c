<!-- All that has been read, by month. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import type { Campaign } from "../campaign.svelte";
  import MonthPicture from "../MonthPicture.svelte";
  import StoryItem from "./StoryItem.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const items = $derived([...campaign.view.journal, ...campaign.view.interlude]);
</script>

<div>
  {#each new Set(items.map(({ month }) => month)) as month (month)}
    <section class="chapter">
      <header><h2>{t(`month-${month}`)}</h2></header>
      {#if campaign.pictured(month)}
        <p><MonthPicture {month} /></p>
      {/if}
      {#if campaign.view.notes[month]}
        <p class="note">{campaign.view.notes[month]}</p>
      {/if}
      {#each items.filter((item) => item.month === month) as item (`${item.kind} ${item.number}`)}
        <details class="panel" open={item === items.at(-1)}>
          <summary>
            <b>{item.title}</b>
            <span class="caption">{t(`campaign-item-${item.kind}`, { number: item.number })}</span>
          </summary>
          <StoryItem {item} names={campaign} />
        </details>
      {/each}
    </section>
  {/each}
</div>

<style>
  div {
    max-width: 43rem;
    margin: auto;
  }
  p {
    margin-bottom: 10px;
  }
  .note {
    color: var(--accent);
    font: italic 500 1.15rem / 1.25 var(--serif);
    overflow-wrap: anywhere;
  }
  details {
    margin-bottom: 6px;
    padding: 4px 18px;
  }
  details[open] {
    padding-bottom: 16px;
  }
  b {
    margin-right: 8px;
    color: var(--accent);
    font: 600 1.2rem var(--serif);
  }
  span {
    white-space: nowrap;
  }
</style>
