<!-- The last line of a thing's menu: it opens the rules at that thing (see pages/rules/RulesDialog.svelte). -->
<script lang="ts">
  import BookText from "@lucide/svelte/icons/book-text";
  import { t } from "$lib/text/i18n.svelte";

  const { game, topic = "", onclick }: { game: string; topic?: string; onclick: () => void } = $props();
</script>

<a href="#/rules/{game}" {onclick} class="btn quiet small" data-rules={topic}
  ><BookText size={14} />{t("rules-open")}</a
>

<style>
  a {
    display: flex;
    width: fit-content;
    margin: 2px -4px -6px auto;
    color: var(--ink-soft);
    font-weight: 500;
  }
</style>
