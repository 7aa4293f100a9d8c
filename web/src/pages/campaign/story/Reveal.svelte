<!-- One item of the story as it is opened. A box or a dossier stays shut until somebody opens it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { settings } from "$lib/settings.svelte";
  import { t, typeset } from "$lib/text/i18n.svelte";
  import type { Item } from "../types";
  import BoxOrDossier from "./BoxOrDossier.svelte";
  import Changes from "./Changes.svelte";
  import StoryItem from "./StoryItem.svelte";

  interface Props {
    item: Item;
    city: (id: string) => string;
    /** Another item follows. */
    more: boolean;
    /** With the option taken, if the item is a decision. */
    onread: (option?: string) => void;
  }

  const { item, city, more, onread }: Props = $props();

  const OPENING = 1000;
  const label = $derived(t(`campaign-item-${item.kind}`, { number: item.number }));
  const sealed = untrack(() => item.kind === "box" || item.kind === "dossier");
  const options = $derived((!item.chosen && item.options) || []);
  let phase = $state(sealed ? "shut" : "read");

  function open(): void {
    phase = "opening";
    setTimeout(() => (phase = "read"), settings.still ? 0 : OPENING);
  }

  function arrive(element: HTMLElement): void {
    element.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

{#if phase === "read"}
  <article class={["framed", item.kind]} tabindex="-1" aria-label={item.title} {@attach arrive}>
    <header>
      {#if sealed}
        <div class="token"><BoxOrDossier kind={item.kind} number={item.number} open /></div>
      {/if}
      <p class="caption">{t(`month-${item.month}`)} · {label}</p>
      <h2>{item.title}</h2>
    </header>
    <StoryItem {item} {city} />
    {#each options as option (option.id)}
      <section>
        <p>{typeset(option.text)}</p>
        <Changes changes={option.changes} {city} />
        <button type="button" class="btn primary" data-decide={option.id} onclick={() => onread(option.id)}>
          {option.title}
        </button>
      </section>
    {:else}
      <button type="button" class="btn primary" data-read onclick={() => onread()}>
        {t(more ? "campaign-read-on" : "campaign-read-done")}
      </button>
    {/each}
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
    max-width: 43rem;
    margin: 20px auto 8px;
    padding: clamp(18px, 4vw, 28px) clamp(18px, 5vw, 48px);
    outline: none;
    animation: unfold 0.5s ease-out;
  }
  :global(dialog) article {
    margin: 0;
    padding: 0;
    border: 0;
    box-shadow: none;
  }
  header {
    margin-bottom: 16px;
    padding-bottom: 12px;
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
  section {
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--rule-strong);
  }
  .token {
    width: 64px;
    margin: 0 auto 6px;
  }
  .btn {
    display: flex;
    min-width: 12rem;
    margin: 20px auto 0;
  }
  .shut {
    padding: 5dvh 0 12px;
  }
  .shut div {
    width: min(24rem, 70vw, 50dvh);
    margin: 44px auto 32px;
    filter: drop-shadow(0 14px 12px #0004);
  }
  @keyframes unfold {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
</style>
