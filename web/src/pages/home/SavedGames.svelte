<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import { onMount } from "svelte";
  import { api } from "$lib/api/client";
  import { importChosen } from "$lib/api/importing";
  import type { Summary } from "$lib/api/types";
  import { t } from "$lib/text/i18n.svelte";
  import { ask, attempt } from "$lib/ui/dialogs/notices.svelte";
  import SavedGame from "./SavedGame.svelte";

  const PAGE = 6;

  let tables = $state.raw<Summary[] | null>(null);
  let next = $state<string | null>(null);
  let picker: HTMLInputElement;

  function more(): void {
    attempt(async () => {
      const query = next ? `limit=${PAGE * 4}&before=${encodeURIComponent(next)}` : `limit=${PAGE}`;
      const page = await api<{ tables: Summary[]; next: string | null }>("GET", `/tables?${query}`);
      const known = tables ?? [];
      tables = [...known, ...page.tables.filter(({ id }) => !known.some((table) => table.id === id))];
      next = page.next;
    });
  }

  async function remove(table: Summary): Promise<void> {
    const verb = table.owner ? "delete" : "leave";
    const inCampaign = table.outcome ? "saved-delete-replay" : "saved-delete-deal";
    const text = t(table.owner && table.campaign ? inCampaign : `saved-${verb}-text`, {
      shared: table.shared ? "yes" : "no",
    });
    if (!(await ask({ title: t(`saved-${verb}-title`), text, confirm: t(`saved-${verb}`) }))) return;
    if (await attempt(() => api("DELETE", `/tables/${table.id}`))) {
      tables = tables?.filter(({ id }) => id !== table.id) ?? null;
    }
  }

  onMount(more);
</script>

<section class="chapter" aria-labelledby="saved-title">
  <header>
    <h2 id="saved-title">{t("saved-title")}</h2>
    <button type="button" class="btn quiet small" onclick={() => picker.click()}>
      <Upload size={16} />{t("saved-import")}
    </button>
    <input type="file" hidden bind:this={picker} onchange={() => importChosen(picker, "table")}>
  </header>
  {#if tables?.length}
    <ul>
      {#each tables as table (table.id)}
        <SavedGame {table} onremove={() => remove(table)} />
      {/each}
    </ul>
  {:else if tables && !next}
    <p class="soft">{t("saved-none")}</p>
  {/if}
  {#if next}
    <p class="more"><button type="button" class="btn quiet" onclick={more}>{t("saved-more")}</button></p>
  {/if}
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 25rem), 1fr));
    gap: 8px 20px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .more {
    margin-top: 8px;
    text-align: center;
  }
</style>
