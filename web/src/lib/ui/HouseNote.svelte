<!-- Above rules that give the usual figures: the house rules that replace them at this table. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";

  const { lines }: { lines: string[] } = $props();
</script>

{#if lines.length}
  <div role="note" data-house-note>
    <strong>{t("house-replace-usual")}</strong>
    {lines.join(" · ")}
  </div>
{/if}

<style>
  div {
    margin-bottom: 8px;
    padding: 4px 10px;
    border-left: 3px solid var(--gold);
    background: color-mix(in srgb, var(--gold) 14%, var(--paper-raised));
    font-variant-numeric: lining-nums;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
