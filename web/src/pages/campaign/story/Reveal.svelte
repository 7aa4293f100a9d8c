<!-- One item of the story as it is opened. A box or a dossier stays shut until somebody opens it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { settings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { arrive } from "../actions";
  import MonthPicture from "../MonthPicture.svelte";
  import type { Item, Names, Present } from "../types";
  import BoxOrDossier from "./BoxOrDossier.svelte";
  import Decision from "./Decision.svelte";
  import StoryItem from "./StoryItem.svelte";

  interface Props {
    item: Item;
    names: Names;
    now?: Present;
    /** It is the first of its month. */
    opening?: boolean;
    /** Another item follows. */
    more: boolean;
    /** With the option taken, if the item is a decision. */
    onread: (option?: string) => void;
  }

  const { item, names, now, opening = false, more, onread }: Props = $props();

  const OPENING = 1000;
  const label = $derived(t(`campaign-item-${item.kind}`, { number: item.number }));
  const sealed = untrack(() => (item.kind === "box" || item.kind === "dossier") && !item.loss);
  const options = $derived((!item.chosen && item.options) || []);
  let phase = $state(sealed ? "shut" : "read");

  function open(): void {
    phase = "opening";
    setTimeout(() => (phase = "read"), settings.still ? 0 : OPENING);
  }
</script>

{#if phase === "read"}
  <article
    class={["framed", item.kind, { loss: item.loss, deciding: options.length }]}
    tabindex="-1"
    aria-label={item.title}
    {@attach arrive}
  >
    <div class="leaf">
      <header>
        {#if sealed}
          <div class="token"><BoxOrDossier kind={item.kind} number={item.number} open /></div>
        {:else if item.pictured}
          <div class={["headpiece", { large: opening || item.kind === "ending" }]}>
            <MonthPicture month={item.month} grey={item.loss} />
          </div>
        {/if}
        <p class="caption">{t(`month-${item.month}`)} · {item.loss ? t("campaign-item-loss") : label}</p>
        <h2>{item.title}</h2>
      </header>
      <StoryItem {item} {names} />
    </div>
    {#if options.length}
      <Decision {options} {names} {now} ondecide={onread} />
    {:else}
      <button type="button" class="btn primary" data-read onclick={() => onread()}>
        {t(more ? "campaign-read-on" : "campaign-read-done")}
      </button>
    {/if}
  </article>
{:else}
  <div class="shut">
    <p class="caption">{t(`month-${item.month}`)}</p>
    <h2>{label}</h2>
    <div><BoxOrDossier kind={item.kind} number={item.number} open={phase === "opening"} /></div>
    <button type="button" class="btn primary" data-open onclick={open} {@attach arrive}>
      {t(`campaign-open-${item.kind}`)}
    </button>
  </div>
{/if}

<style>
  article {
    max-width: 44rem;
    margin: 12px auto 8px;
    padding: clamp(16px, 4vw, 26px) clamp(16px, 4.5vw, 44px);
    outline: none;
    animation: unfold 0.5s ease-out;
  }
  .deciding {
    max-width: 54rem;
  }
  .leaf {
    max-width: 38.5rem;
    margin: auto;
  }
  /* Mourning stationery. */
  .loss {
    --accent: var(--ink);
    --on-accent: var(--paper-raised);
    border: 9px solid light-dark(#272327, #000);
  }
  :global(dialog) article {
    margin: 0;
    padding: 0;
    border: 0;
    box-shadow: none;
  }
  header {
    margin-bottom: 14px;
    padding-bottom: 10px;
    border-bottom: 3px double var(--rule-strong);
  }
  header,
  .shut {
    text-align: center;
  }
  h2 {
    margin-top: 4px;
    color: var(--accent);
    font-size: clamp(1.5rem, 6vw, 2rem);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }
  .token {
    width: 64px;
    margin: 12px auto 6px;
  }
  .headpiece {
    width: 13rem;
    margin: 0 auto 12px;
  }
  .large {
    width: min(100%, 90dvh);
  }
  .btn {
    display: flex;
    min-width: 12rem;
    margin: 18px auto 0;
  }
  .shut {
    padding: 5dvh 0 12px;
  }
  .shut div {
    width: min(24rem, 70vw, 50dvh);
    margin: 44px auto 32px;
    filter: drop-shadow(0 14px 12px #0004);
  }
  @media (max-height: 560px) {
    .shut {
      padding-top: 0;
    }
    .shut div {
      width: 40dvh;
      margin: 20px auto 0;
    }
  }
  @keyframes unfold {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
</style>
