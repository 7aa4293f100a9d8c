<!-- An opened item of the story: its words, and what it changed. -->
<script lang="ts">
  import { t, typeset } from "$lib/text/i18n.svelte";
  import type { Item } from "../types";
  import Changes from "./Changes.svelte";

  const { item, city }: { item: Item; city: (id: string) => string } = $props();
  const chosen = $derived(item.options?.find(({ id }) => id === item.chosen));
</script>

{#each item.text.split(/\n\s*\n/) as paragraph, i (i)}
  <p class="prose">{typeset(paragraph)}</p>
{/each}
{#if chosen}
  <p class="prose"><b>{t("story-decided", { option: chosen.title })}</b> {typeset(chosen.text)}</p>
{/if}
<Changes changes={item.changes} {city} />

<style>
  .prose {
    margin-bottom: 0.7em;
    font-size: 1.16rem;
    line-height: 1.38;
    overflow-wrap: anywhere;
  }
</style>
