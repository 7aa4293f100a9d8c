<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import Upload from "@lucide/svelte/icons/upload";
  import { importChosen } from "$lib/api/importing";
  import { t } from "$lib/text/i18n.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import { listed, remove, when } from "./actions";
  import SingleGame from "./SingleGame.svelte";
  import type { CampaignSummary } from "./types";

  let campaigns = $state.raw<CampaignSummary[]>([]);
  let picker: HTMLInputElement;

  function load(): void {
    attempt(async () => {
      campaigns = await listed();
    });
  }
  $effect(load);
</script>

<section class="chapter">
  <header>
    <h2>{t("campaign-section")}</h2>
    <button type="button" class="btn quiet small" onclick={() => picker.click()}>
      <Upload size={16} />{t("campaign-import")}
    </button>
    <input
      type="file"
      hidden
      data-campaign-file
      bind:this={picker}
      onchange={() => importChosen(picker, "campaign")}
    >
  </header>
  <div data-game="legacy">
    {#each campaigns as campaign (campaign.id)}
      {const { id, name, title, month, wins, losses } = $derived(campaign)}
      {const over = $derived(campaign.stage === "over")}
      {#if campaign.damaged}
        <button type="button" class="btn" onclick={async () => (await remove(campaign)) && load()}>
          <Trash size={18} />{t("campaign-unreadable")}
        </button>
      {:else}
        <a class="panel" href="#/campaign/{id}" style:--done="{((over ? 12 : month - 1) * 100) / 12}%">
          <strong>{name || title}</strong>
          <b>{over ? t("campaign-finished") : when(campaign)}</b>
          <span class="soft">{t("campaign-record", { wins, losses })}</span>
        </a>
      {/if}
    {:else}
      <p class="soft">{t("campaign-section-none")}</p>
    {/each}
    <a class={["btn", { primary: !campaigns.length }]} href="#/campaign">{t("campaign-begin")}</a>
    <SingleGame quiet />
  </div>
</section>

<style>
  [data-game] {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
    align-items: center;
  }
  p {
    flex: 1 1 20rem;
  }
  .panel {
    flex: 0 1 22rem;
    padding: 7px 14px 12px;
    background:
      linear-gradient(90deg, var(--accent) var(--done), var(--rule) 0) bottom / 100% 4px no-repeat,
      var(--paper-raised);
    color: var(--ink);
    text-decoration: none;
  }
  .panel:hover {
    border-color: var(--accent);
  }
  strong {
    display: block;
    color: var(--accent);
    font: 600 1.2rem var(--serif);
    overflow-wrap: anywhere;
  }
  b {
    margin-right: 6px;
  }
</style>
