<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import Dialog from "$lib/ui/Dialog.svelte";
  import { type Bench, keep, preview } from "./bench.svelte";

  let { bench, onclose }: { bench: Bench; onclose: () => void } = $props();

  let text = $state(untrack(() => bench.text));
  let failure = $state("");
  let picker: HTMLInputElement;

  async function read(file: Blob | undefined): Promise<void> {
    if (!file) return;
    try {
      const { position } = await preview(file);
      if (position.game === bench.game.id) await bench.replace(position);
      else {
        keep(position);
        navigate(`/editor/${position.game}`);
      }
      onclose();
    } catch (error) {
      failure = (error as Error).message;
    }
  }

  function upload(): void {
    read(picker.files?.[0]);
    picker.value = "";
  }

  function download(): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = `${bench.game.id}-position.json`;
    link.click();
    URL.revokeObjectURL(link.href);
  }
</script>

<Dialog title={t("editor-file")} wide {onclose}>
  <p class="soft">{t("editor-file-note")}</p>
  <textarea
    class="field"
    rows="12"
    spellcheck="false"
    aria-label={t("editor-text")}
    bind:value={text}
  ></textarea>
  <p class="failure" role="alert">{failure}</p>
  <input type="file" hidden bind:this={picker} onchange={upload}>
  {#snippet footer()}
    <button type="button" class="btn quiet" onclick={() => bench.replace().then(onclose)}>
      {t("editor-clear")}
    </button>
    <button type="button" class="btn" onclick={() => picker.click()}>{t("saved-import")}</button>
    <button type="button" class="btn" onclick={download}>{t("saved-export")}</button>
    <button
      type="button"
      class="btn primary"
      onclick={() => (text === bench.text ? onclose() : read(new Blob([text])))}
    >
      {t("editor-apply")}
    </button>
  {/snippet}
</Dialog>

<style>
  textarea {
    width: 100%;
    height: auto;
    margin-top: 8px;
    padding: 8px;
    font:
      0.85rem ui-monospace,
      monospace;
  }
  .failure {
    color: var(--danger);
  }
</style>
