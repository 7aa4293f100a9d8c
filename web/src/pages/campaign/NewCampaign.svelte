<script lang="ts">
  import { importChosen } from "$lib/api/importing";
  import { openNewTable } from "$lib/api/new-table";
  import { t } from "$lib/text/i18n.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import Cover from "../../games/legacy/LegacyCover.svelte";
  import { found } from "./actions";

  let name = $state("");
  let busy = $state(false);
  let picker: HTMLInputElement;

  async function begin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    await found("/campaigns", { name });
    busy = false;
  }

  function warmUp(): void {
    const body = { game: "legacy", options: { warm_up: true } };
    openNewTable("/tables", body);
  }
</script>

<PageFrame title={t("campaign-begin-title")} game="legacy">
  <div class="begin">
    <form class="framed" onsubmit={begin}>
      <svg viewBox="90 10 420 420" aria-hidden="true"><Cover /></svg>
      <div>
        <p>{t("campaign-begin-blurb")}</p>
        <label>{t("campaign-begin-name")}<input class="field" maxlength="60" bind:value={name}></label>
        <button type="submit" class="btn primary" disabled={busy}>{t("campaign-begin-open")}</button>
      </div>
    </form>
    <p class="aside">
      {t("campaign-begin-warm-up")}
      <button type="button" class="btn" onclick={warmUp}>{t("campaign-begin-warm-up-play")}</button>
    </p>
    <p class="aside">
      {t("campaign-begin-file")}
      <button type="button" class="btn" onclick={() => picker.click()}>{t("campaign-begin-choose")}</button>
      <input type="file" hidden bind:this={picker} onchange={() => importChosen(picker, "campaign", name)}>
    </p>
  </div>
</PageFrame>

<style>
  .begin {
    max-width: 50rem;
    margin: auto;
  }
  form,
  .aside {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 32px;
    align-items: center;
    justify-content: space-between;
  }
  form {
    justify-content: center;
    margin-bottom: 12px;
    padding: 28px;
  }
  svg {
    width: min(18rem, 50vw);
    border-radius: 50%;
    stroke-linejoin: round;
  }
  form div {
    display: grid;
    flex: 1 1 16rem;
    gap: 18px;
  }
  form p {
    font: italic 1.25rem / 1.3 var(--serif);
  }
  label {
    display: grid;
    gap: 4px;
  }
  .aside {
    padding: 10px 4px;
  }
  .aside + .aside {
    border-top: 1px solid var(--rule);
  }
</style>
