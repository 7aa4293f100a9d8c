<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import type { CampaignView } from "../types";
  import BoxOrDossier from "./BoxOrDossier.svelte";

  const { view }: { view: CampaignView } = $props();
</script>

{#if view.boxes.length || view.dossiers.total}
  <section class="chapter">
    <header><h2>{t("campaign-boxes")}</h2></header>
    <ul>
      {#each view.boxes as { number, opened } (number)}
        {const item = $derived(
          [...view.journal, ...view.interlude].find((each) => each.kind === "box" && each.number === number),
        )}
        <li>
          <BoxOrDossier kind="box" {number} open={opened} />
          <span class="sr-only">{t(opened ? "campaign-box-opened" : "campaign-box-sealed", { number })}</span>
          {item?.title}
        </li>
      {/each}
    </ul>
    <p class="soft">{t("campaign-dossiers", view.dossiers)}</p>
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 16px;
    margin: 20px 0 8px;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    font: italic 1rem / 1.1 var(--serif);
    overflow-wrap: anywhere;
    text-align: center;
  }
  @media (max-width: 760px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 12px 6px;
    }
  }
</style>
