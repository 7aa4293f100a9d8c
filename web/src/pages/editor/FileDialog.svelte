<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { ApiError } from "$lib/api/client";
  import { saveFile } from "$lib/api/downloads";
  import { checkSize } from "$lib/api/importing";
  import { sendPosition } from "$lib/api/positions";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { type EditorStore, openInEditor, type Preview } from "./store.svelte";

  let { store, onclose }: { store: EditorStore; onclose: () => void } = $props();

  const text = $derived(store.typed ?? store.text);
  const short = new MediaQuery("max-height: 560px");
  let failure = $state("");
  let picker: HTMLInputElement;

  async function read(file: Blob | undefined, typed = false): Promise<void> {
    if (!file) return;
    try {
      await checkSize(file);
      const { entered } = (await sendPosition<Preview>("/positions/import", file)) ?? {};
      if (!entered) return;
      const here = entered.game === store.game.id;
      if (here) await store.replace(entered);
      if (here && store.draft !== entered) return; // The request failed, and the text is still wanted.
      if (typed) store.typed = null;
      onclose();
      if (!here) openInEditor(entered);
    } catch (error) {
      failure = wording(error as Error);
    }
  }

  /** Cities get their names from the board. Seats do not, as the text may have other players than the table. */
  function wording(error: Error): string {
    if (!(error instanceof ApiError && error.status === 422 && error.field) || "seat" in error.details)
      return error.message;
    return t("net-field", { field: error.field, text: store.session.refusalText(error) });
  }

  function discard(): void {
    store.typed = null;
    failure = "";
  }

  function upload(): void {
    read(picker.files?.[0]);
    picker.value = "";
  }

  function download(): void {
    saveFile(`${store.game.id}-position.json`, text);
  }
</script>

<Dialog title={t("editor-file")} wide {onclose}>
  <p class="soft">{t("editor-file-note")}</p>
  <p class="failure" role="alert">{failure}</p>
  <textarea
    class="field"
    rows={short.current ? 5 : 12}
    spellcheck="false"
    aria-label={t("editor-text")}
    bind:value={() => text, (typed) => (store.typed = typed === store.text ? null : typed)}
  ></textarea>
  {#if store.typed !== null}
    <p class="pending">
      {t("editor-pending")}
      <button type="button" class="btn quiet small" onclick={discard}>{t("editor-discard")}</button>
    </p>
  {/if}
  <input type="file" hidden bind:this={picker} onchange={upload}>
  {#snippet footer()}
    <button type="button" class="btn quiet" onclick={() => store.replace().then(onclose)}>
      {t("editor-clear")}
    </button>
    <button type="button" class="btn" onclick={() => picker.click()}>{t("saved-import")}</button>
    <button type="button" class="btn" onclick={download}>{t("saved-export")}</button>
    <button
      type="button"
      class="btn primary"
      onclick={() => (text === store.text ? onclose() : read(new Blob([text]), true))}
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
  .pending {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }
  .failure {
    color: var(--danger);
  }
</style>
