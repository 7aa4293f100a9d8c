<script lang="ts">
  import type { Schemas } from "$lib/api/types";
  import { percent, t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";

  interface Props {
    game: string;
    by: "difficulty" | "role";
    order: string[];
    results: Schemas["Result"][];
  }

  let { game, by, order, results }: Props = $props();

  const rows = $derived(
    results
      .filter((row) => row.game === game && row[by])
      .map((row) => ({ ...row, id: row[by] ?? "" }))
      .sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id)),
  );
  const house = $derived(rows.some((row) => row.house_games));
  const real = $derived(rows.some((row) => row.real_games));
</script>

{#snippet record(wins: number, games: number)}
  <td>
    {#if games}
      <div style:--won="{(100 * wins) / games}%">
        <strong>{percent(wins / games)}</strong>
        <span class="soft">{t("stats-record", { wins, games })}</span>
      </div>
    {:else}
      –
    {/if}
  </td>
{/snippet}

<table>
  <thead>
    <tr>
      <th class="caption" scope="col">{by === "role" ? t("stats-role") : t("stats-difficulty")}</th>
      <th class="caption" scope="col">{t("stats-fresh")}</th>
      <th class="caption" scope="col">{t("stats-known")}</th>
      {#if house}
        <th class="caption" scope="col">{t("house-title")}</th>
      {/if}
      {#if real}
        <th class="caption" scope="col">{t("real-title")}</th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.id)}
      <tr>
        <th scope="row">{named(game, by, row.id)}</th>
        {@render record(row.wins, row.games)}
        {@render record(row.known_wins, row.known_games)}
        {#if house}
          {@render record(row.house_wins, row.house_games)}
        {/if}
        {#if real}
          {@render record(row.real_wins, row.real_games)}
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: lining-nums;
  }
  th,
  td {
    padding: 5px 8px 5px 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    justify-content: space-between;
    max-width: 11rem;
    padding-bottom: 5px;
    background: linear-gradient(90deg, var(--accent) var(--won), var(--rule) 0) bottom / 100% 4px no-repeat;
  }
</style>
