<script lang="ts">
  import GitBranch from "@lucide/svelte/icons/git-branch";
  import { onMount, tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { api } from "$lib/api/client";
  import { openNewTable } from "$lib/api/new-table";
  import type { Table } from "$lib/api/types";
  import { phone } from "$lib/browser/media";
  import { logOf } from "$lib/session/log";
  import type { ReadOnlySession } from "$lib/session/read-only.svelte";
  import { planSteps, stepNumbers } from "$lib/table/panels/plans";
  import ReadOnlyScreen from "$lib/table/screens/ReadOnlyScreen.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import SolveLink from "../solution/SolveLink.svelte";
  import Graph from "./Graph.svelte";
  import PlanStepper from "./PlanStepper.svelte";
  import Slider from "./Slider.svelte";
  import Summary from "./Summary.svelte";
  import { type Analysis, indexOf, isFaulty, type Moment, type Turn } from "./types";
  import Verdict from "./Verdict.svelte";

  const given: { table: Table; session: ReadOnlySession; moments: Moment[]; ply?: number } = $props();
  const { table, session, moments, ply } = untrack(() => ({ ...given }));

  const over = table.status === "over";
  const log = logOf(table.entries);
  const branchable = over || !(table.shared || table.campaign);
  /** With less room, the analysis and the board take turns. */
  const wide = new MediaQuery("(min-width: 1200px) and (min-height: 600px)");

  let index = $state(ply !== undefined ? indexOf(moments, ply) : over ? 0 : moments.length - 1);
  let analysis = $state.raw<Analysis | null>(null);
  let analysing = $state(over);
  let reading = $state(over);
  let chosen = $state<"better" | "played">("better");

  const moment = $derived(moments[index]);
  const turn = $derived(analysis?.turns.find((each) => each.turn === moment.turn));
  const drawn = $derived(isFaulty(turn) && turn.better.ply === moment.ply ? turn[chosen] : null);
  // A writable derived, so that another plan starts whole again.
  let step = $derived(drawn ? 0 : -1);
  const covered = $derived(reading && !wide.current);
  const caption = $derived(
    moment.turn
      ? t("review-moment", { turn: moment.turn, seat: session.who(moment.view.turn) })
      : t("review-setup"),
  );

  $effect.pre(() => {
    session.view = moment.view;
    session.shownAids = moment.aids;
    session.log = log.filter(({ ply }) => ply <= moment.ply);
  });
  $effect.pre(() => {
    const numbers = stepNumbers(drawn?.moves ?? []);
    const moves = drawn?.moves.filter((_, at) => !step || numbers[at] <= step);
    session.plan = drawn && moves && turn ? { ...drawn, moves, seat: turn.seat, followed: true } : null;
  });

  function show(ply: number, which: typeof chosen = "better"): void {
    index = indexOf(moments, ply);
    chosen = which;
    step = 0;
  }

  async function examine(ply: number): Promise<void> {
    show(ply);
    await tick();
    document.querySelector("[data-verdict]")?.scrollIntoView({ block: wide.current ? "nearest" : "start" });
  }

  async function analyse(): Promise<void> {
    analysing = true;
    await attempt(async () => {
      analysis = await api<Analysis>("POST", `/tables/${table.id}/analysis`);
    });
    analysing = false;
  }

  function branch(ply: number, take?: number): void {
    openNewTable(`/tables/${table.id}/branch`, { ply, take });
  }

  function toBoard(shown: Turn): void {
    if (isFaulty(shown)) show(shown.better.ply, chosen);
    reading = false;
  }

  // During a game the graph is a hint, so it waits to be asked for.
  onMount(() => void (over && analyse()));
</script>

{#snippet graph()}
  <div class="chart">
    {#if analysis}
      <Graph {analysis} {moments} {index} onshow={show} />
    {:else if analysing}
      <p class="soft">{t("review-analysing")}</p>
    {:else}
      <button type="button" class="btn" onclick={analyse}>{t("review-analyse")}</button>
    {/if}
  </div>
{/snippet}

{#snippet report()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <aside aria-label={t("review-analysis")} tabindex="0">
    {#if !wide.current}
      {@render graph()}
    {/if}
    {#if analysis}
      <Summary {session} {analysis} {turn} onshow={examine} />
    {/if}
    {#if turn}
      {const shown = $derived(turn)}
      <Verdict
        {session}
        {turn}
        {caption}
        {chosen}
        onchoose={(which) => show(shown.better?.ply ?? shown.ply, which)}
      >
        {#if !wide.current}
          <button type="button" class="btn" onclick={() => toBoard(shown)}>{t("review-on-board")}</button>
        {/if}
        {#if branchable}
          <button type="button" class="btn primary" onclick={() => branch(shown.ply, shown.seat)}>
            {t("review-try-again")}
          </button>
        {/if}
      </Verdict>
    {/if}
    <SolveLink {table} />
    <p class="soft key">{t("review-graph-key")}</p>
  </aside>
{/snippet}

<ReadOnlyScreen
  {session}
  title={t("review-title")}
  back="#/table/{table.id}"
  backLabel={t("review-to-table")}
  beside={wide.current && analysis ? report : undefined}
  instead={covered ? report : undefined}
>
  {#snippet bar()}
    <p class="caption-now" aria-live="polite">{caption}</p>
    {#if !wide.current}
      <button type="button" class="btn" data-switch onclick={() => (reading = !reading)}>
        {reading ? t("review-board") : t("review-analysis")}
      </button>
    {/if}
    {#if branchable}
      <button
        type="button"
        class={["btn", { icon: phone.current }]}
        title={t("review-branch")}
        disabled={!!moment.view.outcome}
        onclick={() => branch(moment.ply)}
      >
        <GitBranch size={18} /><span class={{ "sr-only": phone.current }}>{t("review-branch")}</span>
      </button>
    {/if}
  {/snippet}
  <div class="foot" data-ply={moment.ply}>
    {#if wide.current}
      {@render graph()}
    {/if}
    {#if drawn && !covered}
      <PlanStepper
        title={chosen === "better" ? t("review-better") : t("review-as-played")}
        steps={planSteps(session, drawn)}
        listed={!wide.current}
        bind:step
      />
    {/if}
    <div class="time"><Slider {moments} {caption} bind:index /></div>
  </div>
</ReadOnlyScreen>

<style>
  .caption-now {
    flex: 1;
    font-weight: 700;
    line-height: 1.05;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    padding: 0 10px;
  }
  .foot > :global(*) {
    flex: 1 1 22rem;
  }
  .chart {
    display: grid;
    height: clamp(150px, 24dvh, 260px);
  }
  .chart > :not(:global(.graph)) {
    place-self: center;
  }
  .foot > .chart {
    flex-basis: 100%;
    height: clamp(110px, 18dvh, 260px);
  }
  .time {
    display: grid;
    grid-template: 0 48px / auto minmax(0, 1fr) auto;
    align-items: center;
  }
  aside {
    display: grid;
    gap: 10px;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
    padding: 8px 12px;
    overflow-y: auto;
    background: var(--paper-raised);
    line-height: 1.2;
  }
  .key {
    font-size: 0.9rem;
  }
  /* On its side, a phone has the game on the left and the turn on the right. */
  @media (min-width: 700px) and (max-width: 1199px), (min-width: 700px) and (max-height: 599px) {
    aside {
      grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
      gap: 10px 24px;
    }
    aside > :global([data-verdict]) {
      grid-area: 1 / 2 / span 3;
      align-content: start;
      padding: 0;
      border: 0;
    }
    aside > :global(:not([data-verdict])) {
      grid-column: 1;
    }
  }
</style>
