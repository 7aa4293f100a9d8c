<script lang="ts">
  import type { Room } from "$lib/session/room.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Choice from "$lib/ui/forms/Choice.svelte";
  import SeatRow from "./SeatRow.svelte";

  let { room }: { room: Room } = $props();

  const table = $derived(room.table);
</script>

<ol>
  {#each table.seats as _, index (index)}
    <SeatRow {room} {index} />
  {/each}
</ol>
{#if table.shared && table.spectators}
  <p class="soft">{t("seats-spectators", { count: table.spectators })}</p>
{/if}
{#if table.seats.some(({ kind }) => kind === "bot") && (table.you.owner || table.you.seats.length)}
  <div>
    <Choice
      label={t("pace-title")}
      value={table.pace}
      options={["slow", "normal", "fast", "instant"]}
      text={(pace) => t(`pace-${pace}`)}
      onchange={(pace) => room.change("PATCH", "", { pace })}
    />
  </div>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  p,
  div {
    margin-top: 12px;
  }
</style>
