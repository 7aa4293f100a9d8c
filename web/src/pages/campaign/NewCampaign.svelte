<script lang="ts">
  import { importChosen } from "$lib/api/importing";
  import { openNewTable } from "$lib/api/new-table";
  import { t } from "$lib/text/i18n.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import { found } from "./actions";
  import MonthPicture from "./MonthPicture.svelte";
  import SingleGame from "./SingleGame.svelte";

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
      <span class="picture"><MonthPicture month={1} /></span>
      <p>{t("campaign-begin-blurb")}</p>
      <div>
        <label>{t("campaign-begin-name")}<input class="field" maxlength="60" bind:value={name}></label>
        <button type="submit" class="btn primary" disabled={busy}>{t("campaign-begin-open")}</button>
      </div>
    </form>
    <p class="aside">
      {t("campaign-begin-warm-up")}
      <button type="button" class="btn" onclick={warmUp}>{t("campaign-begin-warm-up-play")}</button>
    </p>
    <div class="aside">{t("campaign-begin-single")}<SingleGame /></div>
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
    padding: clamp(16px, 3vw, 22px);
  }
  .picture {
    flex: 0 0 100%;
    margin-bottom: 8px;
  }
  form div {
    display: grid;
    flex: 1 1 16rem;
    gap: 10px;
  }
  form p {
    flex: 1 1 18rem;
    font: italic 1.25rem / 1.3 var(--serif);
  }
  label {
    display: grid;
    gap: 4px;
  }
  .aside {
    padding: 6px 4px;
  }
  .aside + .aside {
    border-top: 1px solid var(--rule);
  }
</style>
