<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Campaign } from "./campaign.svelte";

  interface Props {
    campaign: Campaign;
    /** A role or a colour. */
    id: string;
    label: string;
    /** The label stands above the form already. */
    quiet?: boolean;
    given?: string;
    onnamed?: () => void;
  }

  const { campaign, id, label, quiet = false, given = "", onnamed }: Props = $props();
  let text = $state(untrack(() => given));

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const done = onnamed;
    if (await campaign.choose(`name ${id} ${text}`)) done?.();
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
