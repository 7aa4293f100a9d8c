<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";

  const { game }: { game: string } = $props();
</script>

{#if game === "legacy"}
  <p>{t("campaign-single-note")}<a class="btn primary" href="#/campaign">{t("campaign-begin")}</a></p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
    justify-content: space-between;
    padding: 8px 12px;
    background: var(--paper-sunk);
  }
</style>
