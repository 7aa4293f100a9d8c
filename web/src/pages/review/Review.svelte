<script lang="ts">
  import GitBranch from "@lucide/svelte/icons/git-branch";
  import { onMount, untrack } from "svelte";
  import { api } from "$lib/api/client";
  import { openNewTable } from "$lib/api/new-table";
  import type { Table } from "$lib/api/types";
  import { phone } from "$lib/browser/media";
  import { logOf } from "$lib/session/log";
  import type { ReadOnlySession } from "$lib/session/read-only.svelte";
  import ReadOnlyScreen from "$lib/table/screens/ReadOnlyScreen.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import Graph from "./Graph.svelte";
  import Slider from "./Slider.svelte";
  import type { Moment, Turn } from "./types";
  import Verdict from "./Verdict.svelte";

  const given: { table: Table; session: ReadOnlySession; moments: Moment[] } = $props();
  const { table, session, moments } = untrack(() => ({ ...given }));

  const over = table.status === "over";
  const log = logOf(table.entries);
  const branchable = over || !(table.shared || table.campaign);

  let index = $state(over ? 0 : moments.length - 1);
  let turns = $state.raw<Turn[] | null>(null);
  let analysing = $state(false);

  const moment = $derived(moments[index]);
  const turn = $derived(turns?.find((each) => each.turn === moment.turn));
  const better = $derived(turn?.better?.ply === moment.ply && turn.cost >= 0.01 ? turn.better : null);
  const caption = $derived(
    moment.turn
      ? t("review-moment", { turn: moment.turn, seat: session.who(moment.view.turn) })
      : t("review-setup"),
  );

  $effect.pre(() => {
    session.view = moment.view;
    session.shownAids = moment.aids;
    session.log = log.filter(({ ply }) => ply <= moment.ply);
    session.plan = better && turn ? { ...better, seat: turn.seat } : null;
  });

  function show(ply: number): void {
    index = moments.findIndex((each) => each.ply === ply);
  }

  async function analyse(): Promise<void> {
    analysing = true;
    await attempt(async () => {
      turns = (await api<{ turns: Turn[] }>("POST", `/tables/${table.id}/analysis`)).turns;
    });
    analysing = false;
  }

  function branch(): void {
    openNewTable(`/tables/${table.id}/branch`, { ply: moment.ply });
  }

  // During a game the graph is a hint, so it waits to be asked for.
  onMount(() => void (over && analyse()));
</script>

<ReadOnlyScreen
  {session}
  title={t("review-title")}
  back="#/table/{table.id}"
  backLabel={t("review-to-table")}
>
  {#snippet bar()}
    <p aria-live="polite">{caption}</p>
    {#if branchable}
      <button type="button" class="btn primary" disabled={!!moment.view.outcome} onclick={branch}>
        {#if !phone.current}
          <GitBranch size={18} />
        {/if}
        {t("review-branch")}
      </button>
    {/if}
  {/snippet}
  <div class="foot" data-ply={moment.ply}>
    <div class="time">
      {#if turns}
        <Graph {turns} {moments} {index} outcome={table.views[0].outcome} onshow={show} />
      {:else}
        <div class="waiting">
          {#if analysing}
            <p class="soft">{t("review-analysing")}</p>
          {:else}
            <button type="button" class="btn" onclick={analyse}>{t("review-analyse")}</button>
          {/if}
        </div>
      {/if}
      <Slider {moments} {caption} bind:index />
    </div>
    {#if turns}
      <Verdict {session} {turns} {turn} {better} outcome={table.views[0].outcome} onshow={show} />
    {/if}
  </div>
</ReadOnlyScreen>

<style>
  p[aria-live] {
    flex: 1;
    font-weight: 700;
    line-height: 1.05;
  }
  .foot {
    display: grid;
    grid-template: 118px / minmax(0, 1fr) 30rem;
    gap: 0 16px;
    padding: 4px 10px 0;
  }
  .time {
    display: grid;
    grid-template: minmax(0, 1fr) 44px / auto minmax(0, 1fr) auto;
  }
  .waiting {
    grid-column: 2;
    place-self: center;
  }
  @media (max-width: 900px) {
    .foot {
      grid-template: clamp(84px, 12.5dvh, 106px) clamp(80px, 50dvh - 270px, 152px) / minmax(0, 1fr);
    }
  }
  @media (max-height: 500px) {
    .foot {
      grid-template: 84px / repeat(2, minmax(0, 1fr));
    }
  }
</style>
