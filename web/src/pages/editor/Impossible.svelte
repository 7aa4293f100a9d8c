<!-- What no real table could hold. It is only told: a puzzle may want it, and a half-copied table has it. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import type { EditorStore } from "./store.svelte";

  let { store }: { store: EditorStore } = $props();
  // More would crowd out the map; they show as these are mended.
  const reasons = $derived(store.impossible.slice(0, 2).map((fault) => store.session.refusalText(fault)));
</script>

{#if reasons.length}
  <p role="status">{t("editor-impossible", { reasons: reasons.join(" ") })}</p>
{/if}

<style>
  p {
    flex: 1;
    color: var(--danger);
    font-size: 0.9rem;
    line-height: 1.2;
  }
</style>
