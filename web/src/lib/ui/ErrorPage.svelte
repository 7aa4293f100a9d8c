<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import PageFrame from "./PageFrame.svelte";

  let { text, retry = false }: { text: string; retry?: boolean } = $props();
</script>

<PageFrame title={t("ui-error-title")}>
  <p role="alert">{text}</p>
  <p>
    {#if retry}
      <button type="button" class="btn" onclick={() => location.reload()}>{t("ui-retry")}</button>
    {/if}
    <a class="btn primary" href="#/">{t("ui-home")}</a>
  </p>
</PageFrame>

<style>
  p {
    max-width: 32rem;
    margin: 0 auto 20px;
    font-size: 1.15rem;
    text-align: center;
  }
</style>
