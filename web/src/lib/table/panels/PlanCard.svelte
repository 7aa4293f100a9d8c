<!-- A plan with its chance and its steps. The chosen one has its reasons too. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Session } from "$lib/session/types";
  import { percent, t } from "$lib/text/i18n.svelte";
  import { type Advice, planSteps, reasonText } from "./plans";

  interface Props {
    session: Session;
    plan: Advice;
    title: string;
    chosen: boolean;
    onchoose: () => void;
    children?: Snippet;
  }

  let { session, plan, title, chosen, onchoose, children }: Props = $props();
</script>

<article class={{ chosen }}>
  <button type="button" class="head" aria-expanded={chosen} onclick={onchoose}>
    <strong>{title}</strong>
    <span class="bar"><span style:width="{plan.win * 100}%"></span></span>
    {t("hint-chance", { chance: percent(plan.win) })}
  </button>
  <ol>
    {#each planSteps(session, plan) as step}
      <li>{step}</li>
    {/each}
  </ol>
  {#if chosen}
    {#each plan.reasons as reason}
      <p class={["reason", { figures: reason.id.startsWith("compare-") }]}>{reasonText(session, reason)}</p>
    {/each}
    {@render children?.()}
  {/if}
</article>

<style>
  article {
    position: relative;
    padding: 0 6px 8px;
    border-top: 1px solid var(--rule);
  }
  article:hover,
  .chosen {
    background: var(--paper);
  }
  .head {
    display: flex;
    gap: 10px;
    align-items: center;
    width: 100%;
    padding: 6px 0 2px;
    border: 0;
    background: none;
    font-weight: 700;
    white-space: nowrap;
  }
  article:not(.chosen) .head::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  strong {
    font: 600 1.1rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  .bar {
    display: flex;
    flex: 1;
    height: 7px;
    border: 1px solid var(--rule-strong);
  }
  .bar span {
    background: var(--accent);
  }
  ol {
    margin: 0;
    padding-left: 1.3em;
    font-size: 0.95rem;
    line-height: 1.2;
  }
  .reason {
    margin-top: 5px;
    color: var(--ink-soft);
    font: italic 1rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .figures {
    color: var(--ink);
    font: 1rem / 1.15 var(--sans);
  }
  /* A long plan scrolls behind it. */
  article > :global(.btn) {
    position: sticky;
    bottom: 0;
    width: 100%;
    margin-top: 8px;
    box-shadow: 0 0 0 6px var(--paper);
  }
  @media (pointer: coarse), (max-width: 760px) {
    .head {
      min-height: 44px;
    }
  }
</style>
