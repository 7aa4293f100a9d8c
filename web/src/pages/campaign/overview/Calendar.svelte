<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import PenLine from "@lucide/svelte/icons/pen-line";
  import X from "@lucide/svelte/icons/x";
  import { t } from "$lib/text/i18n.svelte";
  import { resultOf } from "../actions";
  import type { Campaign } from "../campaign.svelte";
  import MonthPicture from "../MonthPicture.svelte";
  import MonthDialog from "./MonthDialog.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);
  let shown = $state<number | null>(null);
</script>

<ol aria-label={t("campaign-calendar")}>
  {#each { length: 12 }, i}
    {const month = i + 1}
    {const games = $derived(view.calendar.filter((game) => game.month === month))}
    {const now = $derived(month === view.month && view.stage !== "over")}
    <li aria-current={now ? "step" : undefined} data-month={month}>
      <button
        type="button"
        class={{ ahead: month > view.month }}
        title={view.notes[month]}
        onclick={() => (shown = month)}
      >
        <b>{t(`month-${month}`)}</b>
        <span class="window small-pictures">
          {#if campaign.pictured(month)}
            <span class="picture"><MonthPicture {month} /></span>
          {/if}
        </span>
        <span class="results">
          {#each games as game (game.attempt)}
            <i class={{ won: game.outcome === "won" }} role="img" aria-label={resultOf(game)}>
              {#if game.outcome === "won"}
                <Check size={15} />
              {:else}
                <X size={15} />
              {/if}
            </i>
          {/each}
          {#if now && ["ready", "playing"].includes(view.stage)}
            <i class="next" role="img" aria-label={t("campaign-calendar-now")}></i>
          {/if}
          {#if view.notes[month]}
            <i class="noted" role="img" aria-label={t("campaign-note")}><PenLine size={14} /></i>
          {/if}
        </span>
      </button>
    </li>
  {/each}
</ol>

{#if shown}
  <MonthDialog {campaign} month={shown} onclose={() => (shown = null)} />
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    gap: 1px;
    margin: 0;
    padding: 0;
    border: 1px solid var(--rule-strong);
    background: var(--rule);
    list-style: none;
  }
  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    background: var(--paper-raised);
    color: var(--ink);
  }
  .ahead {
    background: var(--paper);
    color: var(--ink-soft);
  }
  button:hover {
    background: var(--paper-sunk);
  }
  b {
    display: block;
    padding: 2px 0;
    font: 600 min(1rem, 4.2vw) var(--serif);
  }
  [aria-current] b {
    background: var(--accent);
    color: var(--on-accent);
  }
  .window {
    position: relative;
    display: block;
    height: 46px;
    margin: 3px 5px 0;
    border: 1px solid var(--rule-strong);
    background: repeating-linear-gradient(-50deg, var(--rule) 0 1px, transparent 0 5px);
    overflow: hidden;
  }
  .ahead .window {
    border-color: var(--rule);
  }
  .results {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    height: 28px;
  }
  .picture {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max(136px, 108%);
    translate: -50% -50%;
  }
  i {
    display: grid;
    place-items: center;
    width: 21px;
    height: 21px;
    border: 1.5px solid;
    border-radius: 50%;
    color: var(--danger);
    rotate: -8deg;
  }
  .noted {
    border: 0;
    color: var(--accent);
  }
  .won {
    border-color: var(--good);
    background: var(--good);
    color: var(--paper-raised);
  }
  .next {
    border-style: dashed;
    color: var(--accent);
  }
  @media (max-width: 1100px) {
    ol {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
  @media (max-width: 560px) {
    ol {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .window {
      height: 32px;
    }
  }
</style>
