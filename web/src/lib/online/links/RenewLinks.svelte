<!-- Voids the links that have been given out. Those who came in by them stay, unless the host says otherwise. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";

  interface Props {
    title: string;
    text: string;
    /** The words for sending people away as well. */
    option: string;
    onrenew: (keep: boolean) => void;
  }

  let { title, text, option, onrenew }: Props = $props();
  let asking = $state(false);
  let showOut = $state(false);

  function close(): void {
    asking = showOut = false;
  }

  function renew(): void {
    onrenew(!showOut);
    close();
  }
</script>

<button type="button" class="btn quiet small" onclick={() => (asking = true)}>{title}</button>
{#if asking}
  <Dialog {title} onclose={close}>
    <p>{text}</p>
    <label class="check"><input type="checkbox" bind:checked={showOut}>{option}</label>
    {#snippet footer()}
      <button type="button" class="btn" onclick={close}>{t("ui-cancel")}</button>
      <button type="button" class="btn primary" data-focus data-confirm onclick={renew}>{title}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  label {
    margin-top: 10px;
  }
</style>
