<script lang="ts">
  import { api } from "$lib/api/client";
  import type { LiveSession } from "$lib/session/live.svelte";
  import type { Fact } from "$lib/session/types";
  import { percent, t } from "$lib/text/i18n.svelte";
  import { planSteps } from "./plans";

  interface Advice {
    moves: string[];
    seats: number[];
    kinds: string[][];
    moved: Fact[][];
    win: number;
    reasons: { id: string; vars: Record<string, unknown> }[];
  }

  let { session, onplayed }: { session: LiveSession; onplayed: () => void } = $props();

  /** Moves made one after another with the panel open ask for one hint, not one each. */
  const SETTLE = 250;

  let plans = $state.raw<Advice[] | null>(null);
  let failure = $state<string | null>(null);
  let chosen = $state(0);

  const seq = $derived(session.table.seq);
  const awaited = $derived(session.table.views[session.table.active].prompt?.seat);
  const seat = $derived(awaited !== undefined && awaited === session.seat ? awaited : null);

  $effect(() => {
    const asked = { seq, seat };
    plans = failure = null;
    chosen = 0;
    if (seat === null) return;
    const timer = setTimeout(async () => {
      const current = (): boolean => asked.seq === seq && asked.seat === seat;
      try {
        const answer = await api<{ plans: Advice[] }>("POST", `${session.room.path}/hint`, { seat });
        if (current()) plans = answer.plans;
      } catch (error) {
        if (current()) failure = (error as Error).message;
      }
    }, SETTLE);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    session.plan = plans?.[chosen] && seat !== null ? { ...plans[chosen], seat } : null;
    return () => {
      session.plan = null;
    };
  });

  /** A win may need another player's event, which only they can play. */
  function ours({ moves, seats }: Advice): string[] {
    const theirs = seats.findIndex((mover) => !session.controls(mover));
    return theirs < 0 ? moves : moves.slice(0, theirs);
  }

  async function play(plan: Advice): Promise<void> {
    const moves = ours(plan);
    // Ending the turn stays the player's own act, so that the plan can still be undone.
    const actions = moves.length > 1 && moves.at(-1) === "end" ? moves.slice(0, -1) : moves;
    if (await session.play(actions)) onplayed();
  }
</script>

<div aria-live="polite">
  {#if seat === null}
    <p class="soft">{t("hint-not-now")}</p>
  {:else if !plans?.length}
    <p class="soft">{failure ?? (plans ? t("hint-none") : t("hint-thinking"))}</p>
  {:else}
    {#each plans as plan, index (plan)}
      <article class={{ chosen: index === chosen }}>
        <button type="button" class="head" aria-expanded={index === chosen} onclick={() => (chosen = index)}>
          <strong>{t("hint-plan", { number: index + 1 })}</strong>
          <span class="bar"><span style:width="{plan.win * 100}%"></span></span>
          {t("hint-chance", { chance: percent(plan.win) })}
        </button>
        <ol>
          {#each planSteps(session, plan) as step}
            <li>{step}</li>
          {/each}
        </ol>
        {#if index === chosen}
          {#each plan.reasons as { id, vars }}
            <p class="reason">{session.t(id, session.variables({ kind: id, ...vars }))}</p>
          {/each}
          {#if ours(plan).length}
            <button type="button" class="btn primary small" onclick={() => play(plan)}>
              {t("hint-play")}
            </button>
          {/if}
        {/if}
      </article>
    {/each}
  {/if}
</div>

<style>
  div {
    margin: 0 -6px -6px;
    overflow-y: auto;
  }
  div > p {
    padding: 0 6px 6px;
  }
  article {
    position: relative;
    padding: 0 6px 8px;
    border-top: 1px solid var(--rule);
  }
  article:hover,
  .chosen {
    background: var(--paper);
  }
  .head {
    display: flex;
    gap: 10px;
    align-items: center;
    width: 100%;
    padding: 6px 0 2px;
    border: 0;
    background: none;
    font-weight: 700;
    white-space: nowrap;
  }
  article:not(.chosen) .head::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  strong {
    font: 600 1.1rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  .bar {
    display: flex;
    flex: 1;
    height: 7px;
    border: 1px solid var(--rule-strong);
  }
  .bar span {
    background: var(--accent);
  }
  ol {
    margin: 0;
    padding-left: 1.3em;
    font-size: 0.95rem;
    line-height: 1.2;
  }
  .reason {
    margin-top: 5px;
    color: var(--ink-soft);
    font: italic 1rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  /* A long plan scrolls behind it. */
  .btn {
    position: sticky;
    bottom: 4px;
    width: 100%;
    margin-top: 8px;
  }
  @media (pointer: coarse), (max-width: 760px) {
    .head {
      min-height: 44px;
    }
  }
</style>
