<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import { untrack } from "svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { attempt, toast } from "$lib/ui/dialogs/notices.svelte";
  import { box } from "../../../games/legacy/box";
  import { explained, goalText } from "../../../games/legacy/words";
  import { when } from "../actions";
  import type { Campaign } from "../campaign.svelte";
  import MonthPicture from "../MonthPicture.svelte";
  import { concede } from "../table/concede";
  import Seating from "./Seating.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);
  const ready = $derived(view.stage === "ready");

  let seating = $state(false);
  let corrected = $state<number | null>(null);

  // Only a friend's deal outdates the seating: a change of funding leaves what was entered.
  $effect(() => {
    if (ready || !seating) return;
    seating = false;
    untrack(() => toast(t("campaign-moved-on")));
  });

  function play(): void {
    if (ready) seating = true;
    else campaign.play();
  }

  async function giveUp(): Promise<void> {
    if (await concede(campaign.answer.table ?? "")) await attempt(() => campaign.refresh());
  }

  async function correct(): Promise<void> {
    if (await campaign.choose(`funding ${corrected}`)) corrected = null;
  }
</script>

{#if campaign.pictured(view.month)}
  <p class="picture"><MonthPicture month={view.month} /></p>
{/if}
<p class="caption">{t(ready ? "campaign-next" : "campaign-in-play")}</p>
<h2 id="campaign-step">{when(view)}</h2>
<button type="button" class="btn primary" data-play onclick={play}>
  {ready ? t("campaign-play", { month: t(`month-${view.month}`) }) : t("campaign-resume")}
</button>
{#if !ready}
  <button type="button" class="btn quiet small concede" onclick={giveUp}>{t("concede")}</button>
{/if}

<h3 class="caption">{t("campaign-needed", { needed: view.needed })}</h3>
<ul>
  {#each view.objectives as objective, i (i)}
    <li>
      <p>{goalText(objective)}</p>
      {#if objective.mandatory}
        <small><Star size={11} fill="currentColor" /> {t("legacy-mandatory")}</small>
      {/if}
      {#if objective.until === "met"}
        <small>{t("campaign-until-met")}</small>
      {:else if objective.until}
        <small>{t("campaign-until-month", { month: t(`month-${objective.until}`) })}</small>
      {/if}
    </li>
  {/each}
</ul>

<h3 class="caption">{t("campaign-funding")}</h3>
<div class="funding">
  <b data-funding>{view.funding}</b>
  <p>{t("campaign-funding-note", { funding: view.funding })}</p>
  {#if ready}
    <button type="button" class="btn quiet small" onclick={() => (corrected = view.funding)}>
      {t("campaign-funding-correct")}
    </button>
  {/if}
</div>
{#if view.bonus.length}
  <h3 class="caption">{t("campaign-bonus")}</h3>
  {#each view.bonus as event (event)}
    <p class="bonus"><Engraving kind="event" id={event} size={36} />{explained("event", event)}</p>
  {/each}
{/if}
{#if view.stop}
  <p class="stop">{t(`campaign-stop-${view.stop.on}`, { count: view.stop.count })}</p>
{/if}

{#if seating}
  <Seating {campaign} onclose={() => (seating = false)} />
{:else if corrected !== null}
  <Dialog title={t("campaign-funding-title")} fleeting onclose={() => (corrected = null)}>
    <p>{t("campaign-funding-help")}</p>
    <input
      type="range"
      max={box().most_funding}
      aria-label={t("campaign-funding")}
      data-focus
      bind:value={corrected}
    >
    {#snippet footer()}
      <button type="button" class="btn primary" disabled={corrected === view.funding} onclick={correct}>
        {t("campaign-funding-save", { funding: corrected ?? 0 })}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .picture {
    margin-bottom: 10px;
  }
  @media (max-width: 999px) {
    .picture {
      display: none;
    }
  }
  .bonus {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-top: 4px;
    line-height: 1.1;
  }
  .concede {
    display: flex;
    margin: 6px auto 0;
  }
  h2 {
    color: var(--accent);
    font-size: 1.8rem;
  }
  [data-play] {
    width: 100%;
    margin-top: 10px;
    font-size: 1.1rem;
  }
  h3 {
    margin: 14px 0 3px;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 4px 0;
    border-bottom: 1px solid var(--rule);
    font-weight: 700;
    line-height: 1.1;
  }
  small {
    display: inline-block;
    margin-right: 8px;
    color: var(--ink-soft);
    font: italic 500 0.88rem var(--serif);
  }
  .funding {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .funding p {
    flex: 1;
    line-height: 1.1;
  }
  b {
    font: 600 2rem / 1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .stop {
    margin-top: 12px;
    color: var(--ink-soft);
    font: italic 1rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  input {
    width: 100%;
    height: 44px;
    margin: 8px 0 0;
    accent-color: var(--accent);
  }
</style>
