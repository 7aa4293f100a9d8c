<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Schemas } from "$lib/api/types";
  import { phone } from "$lib/browser/media";
  import { promptText } from "$lib/table/bars/status-text";
  import { shortcut } from "$lib/table/input/keys";
  import { planSteps } from "$lib/table/panels/plans";
  import ReadOnlyScreen from "$lib/table/screens/ReadOnlyScreen.svelte";
  import { list, t } from "$lib/text/i18n.svelte";
  import Failure from "./Failure.svelte";
  import { nextOf } from "./filter.svelte";
  import { note } from "./progress.svelte";
  import type { PuzzleSession } from "./session.svelte";
  import Teammates from "./Teammates.svelte";

  const given: { session: PuzzleSession; collection: Schemas["PuzzleList"] } = $props();
  const { session, collection } = untrack(() => ({ ...given }));
  const { puzzle, setting } = session;

  const upright = new MediaQuery("(max-width: 760px) and (min-height: 561px), (max-width: 559px)");
  const role = session.view.players[session.view.turn].role ?? "";
  const HINTS = 2;

  let hints = $state(0);
  let revealed = $state(false);
  /** The note that was closed to make room. */
  let closed = $state("");

  const { standing, view } = $derived(session);
  const steps = $derived(planSteps(session, setting.solution));
  const topic = $derived(standing === "open" ? `open ${hints}` : standing);
  const next = $derived(nextOf(collection.puzzles, puzzle));
  const goal = $derived(
    session.t(`puzzle-goal-${puzzle.aim}`, {
      colour: puzzle.colour ? session.name("colour", puzzle.colour) : "",
    }),
  );
  const status = $derived.by(() => {
    if (standing !== "open" || !view.prompt) return t(`puzzle-grade-${puzzle.grade}`);
    if (view.prompt.kind === "actions")
      return t("puzzle-status", { seat: session.seatName(view.turn), count: view.actions ?? 0 });
    const discarding = t("puzzle-discard", { seat: session.seatName(view.prompt.seat) });
    return promptText(session) ?? (view.prompt.kind === "discard" ? discarding : t("status-choose"));
  });

  $effect(() => {
    if (standing !== "open") untrack(() => note(puzzle.id, { solved: standing === "solved" && !revealed }));
  });

  function hint(): void {
    if (hints === HINTS) return void reveal();
    note(puzzle.id, { helped: true });
    hints += 1;
  }

  async function reveal(): Promise<void> {
    note(puzzle.id, { helped: true });
    revealed = true;
    await session.showSolution();
  }

  async function back(action: () => Promise<boolean>): Promise<void> {
    if (session.canUndo && (await action())) revealed = false;
  }

  async function play(move: string): Promise<void> {
    await session.skip();
    session.play(move);
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = shortcut(event);
    if (action === "escape" && view.prompt?.kind === "pick") session.cancel();
    else if (action) document.querySelector<HTMLElement>(`[data-key="${action}"]`)?.click();
  }
</script>

<svelte:window {onkeydown} />

{#snippet tool(key: string, label: string, Icon: typeof Undo, action: () => Promise<boolean>)}
  <button
    type="button"
    class="btn quiet icon"
    data-key={key}
    title={label}
    aria-label={label}
    aria-disabled={!session.canUndo}
    onclick={() => back(action)}
  >
    <Icon size={18} />
  </button>
{/snippet}

{#snippet controls()}
  <div
    class="controls"
    data-standing={standing}
    data-seq={session.made.length}
    data-idle={!session.busy && !session.animating}
  >
    {@render tool("undo", t("table-undo"), Undo, session.undo)}
    {@render tool("restart", t("puzzle-retry"), RotateCcw, session.restart)}
    {#if standing === "solved"}
      <a class="btn primary" data-key="main" href={next ? `#/puzzles/${next.id}` : "#/puzzles"}>
        {t(next ? "puzzle-next" : "puzzles-all")}
      </a>
    {:else if standing === "failed"}
      <button type="button" class="btn" onclick={reveal}>{t("puzzle-solution")}</button>
      <button type="button" class="btn primary" data-key="main" onclick={() => back(session.restart)}>
        {t("puzzle-retry")}
      </button>
    {:else}
      <button type="button" class="btn" data-key="hint" onclick={hint}>
        <Lightbulb size={18} />{t(hints < HINTS ? "panel-hint" : "puzzle-solution")}
      </button>
      {#if view.prompt?.kind === "pick"}
        <button type="button" class="btn" data-cancel onclick={session.cancel}>{t("ui-cancel")}</button>
        {#if session.can("done")}
          <button
            type="button"
            class="btn primary"
            data-key="main"
            data-move="done"
            onclick={() => play("done")}
          >
            {t("table-done")}
          </button>
        {/if}
      {:else}
        <button
          type="button"
          class={["btn", { primary: view.actions === 0 }]}
          data-key="main"
          data-move="end"
          disabled={view.prompt?.kind !== "actions"}
          onclick={() => play("end")}
        >
          {t("table-end")}
        </button>
      {/if}
    {/if}
  </div>
{/snippet}

<ReadOnlyScreen
  {session}
  title={puzzle.id === collection.today
    ? t("puzzle-today")
    : t("puzzle-title", { number: collection.puzzles.indexOf(puzzle) + 1 })}
  back="#/puzzles"
  backLabel={t("puzzles-all")}
>
  {#snippet bar()}
    <div class="aim">
      <strong>{goal}</strong>
      <span role="status" data-status>{status}</span>
    </div>
    {#if !upright.current}
      {@render controls()}
    {/if}
  {/snippet}
  <div class={["note", standing]} hidden={closed === topic}>
    <p aria-live="polite">
      {#if standing === "failed"}
        <strong>{t("puzzle-failed")}</strong>
        <Failure {session} />
      {:else if standing === "solved" && revealed}
        <strong>{t("puzzle-revealed", { count: setting.solutions })}</strong>
        {steps.join(" → ")}
      {:else if standing === "solved"}
        <strong>{t("puzzle-solved", { aim: puzzle.aim })}</strong>
        {t("puzzle-ideas", { ideas: puzzle.ideas.map((idea) => t(`puzzle-idea-${idea}`)).join(" · ") })}
      {:else if hints > 1}
        {t("puzzle-first-step", { move: steps[0] })}
      {:else if hints}
        {puzzle.ideas
          .slice(0, 2)
          .map((idea) => t(`puzzle-idea-${idea}-text`))
          .join(" ")}
      {:else if setting.threatened.length}
        {t("puzzle-threats", { cities: list(setting.threatened.map((card) => session.name("city", card))) })}
      {:else}
        {t("net-field", { field: session.name("role", role), text: session.t(`role-${role}-power`) })}
      {/if}
      {#if upright.current && standing === "open"}
        <Teammates {session} />
      {/if}
    </p>
    {#if phone.current && standing === "open"}
      <button
        type="button"
        class="btn quiet icon"
        aria-label={t("ui-close")}
        onclick={() => (closed = topic)}
      >
        <X size={18} />
      </button>
    {/if}
  </div>
  {#if upright.current}
    {@render controls()}
  {/if}
</ReadOnlyScreen>

<style>
  .aim {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.05;
  }
  .aim strong {
    overflow: hidden;
    font: 600 1.15rem / 1.15 var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .controls {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .note:not([hidden]) {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding: 2px 12px;
    font-size: 1.08rem;
    line-height: 1.12;
  }
  .solved {
    background: color-mix(in srgb, var(--good) 14%, var(--paper-raised));
  }
  .solved strong {
    color: var(--good);
  }
  .failed strong {
    color: var(--danger);
  }
  @media (max-width: 760px), (max-height: 560px) {
    .aim strong {
      font-size: 1.02rem;
    }
    .aim span,
    .note:not([hidden]) {
      font-size: 0.92rem;
    }
    .note.open {
      padding-right: 0;
    }
    .note p {
      flex: 1;
      padding: 3px 0;
    }
  }
  @media (max-width: 760px) and (min-height: 561px), (max-width: 559px) {
    .controls {
      gap: 4px;
      padding: 3px 6px calc(5px + env(safe-area-inset-bottom));
    }
    .controls > :not(.icon) {
      flex: auto;
      padding: 0 0.4em;
    }
  }
</style>
