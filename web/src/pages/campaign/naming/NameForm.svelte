<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "$lib/text/i18n.svelte";

  interface Props {
    label: string;
    /** The label stands above the form already. */
    quiet?: boolean;
    given?: string;
    onsave: (name: string) => void;
  }

  const { label, quiet = false, given = "", onsave }: Props = $props();
  let text = $state(untrack(() => given));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    onsave(text);
  }
</script>

<form onsubmit={save}>
  <label>
    <span class={{ "sr-only": quiet }}>{label}</span>
    <input
      class="field"
      maxlength="30"
      required
      pattern=".*\S.*"
      autocomplete="off"
      data-focus
      bind:value={text}
      {@attach (input) => input.focus({ preventScroll: true })}
    >
  </label>
  <button type="submit" class="btn primary">{t("campaign-name-save")}</button>
</form>

<style>
  form,
  label {
    display: grid;
    gap: 10px;
  }
  input {
    min-height: 46px;
    color: var(--accent);
    font: italic 1.3rem var(--serif);
  }
</style>
