<!-- An option that is read from a file. The browser's own control would speak the browser's language. -->
<script lang="ts">
  import { api } from "$lib/api/client";
  import { checkSize } from "$lib/api/importing";
  import { t } from "$lib/text/i18n.svelte";

  interface Props {
    name: string;
    label: string;
    given: boolean;
    onchange: (value: object | undefined) => void;
  }

  let { name, label, given, onchange }: Props = $props();
  const id = $props.id();

  let picker: HTMLInputElement;
  let filename = $state("");
  let failure = $state("");

  async function read(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    failure = "";
    try {
      await checkSize(file);
      onchange((await api<{ value: object }>("POST", `/options/${name}/import`, file)).value);
      filename = file.name;
    } catch (error) {
      failure = (error as Error).message;
    }
    picker.value = ""; // So that the same file can be chosen again, once corrected.
  }
</script>

<fieldset>
  <legend {id}>{label}</legend>
  <input type="file" hidden aria-labelledby={id} bind:this={picker} onchange={read}>
  <button type="button" class="btn" onclick={() => picker.click()}>{t("new-file-choose")}</button>
  {#if given}
    <span>{filename}</span>
    <button type="button" class="btn quiet" onclick={() => onchange(undefined)}>
      {t("new-file-remove")}
    </button>
  {/if}
</fieldset>
{#if failure}
  <p role="alert">{failure}</p>
{/if}

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    margin: 6px 0;
  }
  legend {
    padding: 0 0 3px;
  }
  span {
    overflow-wrap: anywhere;
  }
  p {
    margin-bottom: 6px;
    color: var(--danger);
  }
</style>
