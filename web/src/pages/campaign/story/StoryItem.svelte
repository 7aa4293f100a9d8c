<!-- An opened item of the story: its words, and what it changed. -->
<script lang="ts">
  import { t, typeset } from "$lib/text/i18n.svelte";
  import type { Item, Names } from "../types";
  import Changes from "./Changes.svelte";

  const { item, names }: { item: Item; names: Names } = $props();
  const chosen = $derived(item.options?.find(({ id }) => id === item.chosen));
</script>

{#each item.text.split(/\n\s*\n/) as paragraph, i (i)}
  <!-- An initial needs two lines to stand in. -->
  <p class={["prose", { initial: !i && paragraph.length > 100 }]}>{typeset(paragraph)}</p>
{/each}
{#if chosen}
  <p class="prose chosen"><b>{t("story-decided", { option: chosen.title })}</b> {typeset(chosen.text)}</p>
{/if}
<Changes changes={item.changes} {names} />

<style>
  .prose {
    margin-bottom: 0.6em;
    font-size: 1.16rem;
    line-height: 1.36;
    overflow-wrap: anywhere;
  }
  .initial::first-letter {
    float: left;
    padding: 0.04em 0.08em 0 0;
    color: var(--accent);
    font: 600 3.05em / 0.82 var(--serif);
  }
  .chosen {
    padding-left: 12px;
    border-left: 3px solid var(--accent);
  }
</style>
