<script lang="ts">
  import { api } from "$lib/api/client";
  import type { Table } from "$lib/api/types";
  import { loadGame } from "$lib/game/registry";
  import { ReadOnlySession } from "$lib/session/read-only.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import Review from "./Review.svelte";
  import type { Moment } from "./types";

  let { path }: { path: string[] } = $props();

  async function open(id: string) {
    const base = `/tables/${encodeURIComponent(id)}`;
    const [table, board, { moments }] = await Promise.all([
      api<Table>("GET", `${base}?since=-1`),
      api<unknown>("GET", `${base}/board`),
      api<{ moments: Moment[] }>("GET", `${base}/replay`),
    ]);
    const seats = table.seats.map(({ name, bot }) => ({
      name,
      kind: bot ? ("bot" as const) : ("human" as const),
      mine: false,
      connected: true,
    }));
    const session = new ReadOnlySession(await loadGame(table.game), board, moments[0].view, seats);
    return { table, session, moments };
  }
</script>

{#await open(path[0] ?? "-") then game}
  <Review {...game} ply={path[1] ? Number(path[1]) : undefined} />
{:catch error}
  <ErrorPage text={error.message} />
{/await}
