<!-- #/solution/TABLE looks for a win in that lost game, a stage at a time, and replays it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api/client";
  import type { Entry, Table } from "$lib/api/types";
  import { loadGame } from "$lib/game/registry";
  import { logOf } from "$lib/session/log";
  import { ReadOnlySession } from "$lib/session/read-only.svelte";
  import type { LogLine } from "$lib/session/types";
  import { t } from "$lib/text/i18n.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import type { Moment } from "../review/types";
  import Replay from "./Replay.svelte";

  interface Answer {
    stages: number;
    win: { moments: Moment[]; entries: Entry[] } | null;
  }

  const { path }: { path: string[] } = $props();
  const id = $derived(encodeURIComponent(path[0] ?? "-"));

  let stage = $state(0);
  let stages = $state(1);
  let failure = $state<string | null>(null);
  let found = $state.raw<{ session: ReadOnlySession; moments: Moment[]; log: LogLine[] } | null>(null);

  async function show({ moments, entries }: NonNullable<Answer["win"]>): Promise<void> {
    const [table, board] = await Promise.all([
      api<Table>("GET", `/tables/${id}?since=-1`),
      api<unknown>("GET", `/tables/${id}/board`),
    ]);
    const seats = table.seats.map(({ name }) => ({
      name,
      kind: "bot" as const,
      mine: false,
      connected: true,
    }));
    const session = new ReadOnlySession(await loadGame(table.game), board, moments[0].view, seats);
    const before = table.entries.filter(({ ply }) => ply <= moments[0].ply);
    const after = entries.map((entry) => ({ ...entry, seq: table.seq + entry.seq }));
    found = { session, moments, log: logOf([...before, ...after]) };
  }

  onMount(() => {
    let here = true;
    async function search(): Promise<void> {
      for (; here && stage < stages; stage += 1) {
        const answer = await api<Answer>("POST", `/tables/${id}/solve`, { stage });
        stages = answer.stages;
        if (answer.win) return show(answer.win);
      }
    }
    search().catch((error: Error) => (failure = error.message));
    return () => (here = false);
  });
</script>

{#if found}
  <Replay {...found} back="#/review/{id}" />
{:else if failure}
  <ErrorPage text={failure} retry />
{:else}
  <PageFrame title={t("solve-open")}>
    <section class="framed" data-searching={stage < stages}>
      <p aria-live="polite">{t(stage < stages ? "solve-searching" : "solve-none")}</p>
      {#if stage < stages}
        <progress max={stages} value={stage} aria-label={t("solve-searching")}></progress>
      {/if}
      <a class="btn" href="#/review/{id}">{t("solve-back")}</a>
    </section>
  </PageFrame>
{/if}

<style>
  section {
    display: grid;
    gap: 14px;
    justify-items: center;
    max-width: 28rem;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
