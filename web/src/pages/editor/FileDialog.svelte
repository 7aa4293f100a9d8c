<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { ApiError } from "$lib/api/client";
  import { saveFile } from "$lib/api/downloads";
  import { t } from "$lib/i18n.svelte";
  import { checkSize } from "$lib/importing";
  import { sendPosition } from "$lib/levels";
  import Dialog from "$lib/ui/Dialog.svelte";
  import { type Bench, openInEditor, type Preview } from "./bench.svelte";

  let { bench, onclose }: { bench: Bench; onclose: () => void } = $props();

  const text = $derived(bench.typed ?? bench.text);
  const short = new MediaQuery("max-height: 560px");
  let failure = $state("");
  let picker: HTMLInputElement;

  async function read(file: Blob | undefined, typed = false): Promise<void> {
    if (!file) return;
    try {
      await checkSize(file);
      const { entered } = (await sendPosition<Preview>("/positions/import", file)) ?? {};
      if (!entered) return;
      const here = entered.game === bench.game.id;
      if (here) await bench.replace(entered);
      if (here && bench.draft !== entered) return; // The request failed, and the text is still wanted.
      if (typed) bench.typed = null;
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
    return t("net-field", { field: error.field, text: bench.session.refusalText(error) });
  }

  function discard(): void {
    bench.typed = null;
    failure = "";
  }

  function upload(): void {
    read(picker.files?.[0]);
    picker.value = "";
  }

  function download(): void {
    saveFile(`${bench.game.id}-position.json`, text);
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
    bind:value={() => text, (typed) => (bench.typed = typed === bench.text ? null : typed)}
  ></textarea>
  {#if bench.typed !== null}
    <p class="pending">
      {t("editor-pending")}
      <button type="button" class="btn quiet small" onclick={discard}>{t("editor-discard")}</button>
    </p>
  {/if}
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
      onclick={() => (text === bench.text ? onclose() : read(new Blob([text]), true))}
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
