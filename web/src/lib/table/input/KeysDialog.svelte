<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { KEYS } from "./keys";

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t("keys-title")} {onclose}>
  <dl>
    {#each Object.entries(KEYS) as [key, action] (key)}
      <dt><kbd>{key === "Escape" ? "Esc" : key.toUpperCase()}</kbd></dt>
      <dd>{t(`keys-${action}`)}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px 14px;
    align-items: center;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  kbd {
    display: block;
    padding: 2px 8px;
    border: 1px solid var(--rule-strong);
    border-bottom-width: 2px;
    border-radius: var(--radius);
    font: 700 0.9rem var(--sans);
    text-align: center;
  }
</style>
