<script lang="ts">
  import type { ReadOnlySession } from "$lib/session/read-only.svelte";
  import { planSteps } from "$lib/table/panels/plans";
  import { language, percent, t } from "$lib/text/i18n.svelte";
  import { following, mistakes, points, type Turn } from "./types";

  interface Props {
    session: ReadOnlySession;
    turns: Turn[];
    turn: Turn | undefined;
    better: Turn["better"];
    outcome: string | null;
    onshow: (ply: number) => void;
  }

  let { session, turns, turn, better, outcome, onshow }: Props = $props();

  const figures = $derived.by(() => {
    if (!turn) return t("review-graph-key");
    const next = following(turns, turns.indexOf(turn), outcome);
    if (next === null) return t("review-figures-open", { win: percent(turn.win) });
    const luck = points(next - turn.win + turn.cost).toLocaleString(language.current, {
      signDisplay: "exceptZero",
    });
    return t("review-figures", {
      win: percent(turn.win),
      cost: points(turn.cost),
      luck: luck.replace("-", "−"),
    });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section aria-label={t("review-graph")} tabindex="0">
  <div>
    {#each mistakes(turns) as each (each.turn)}
      <button
        type="button"
        class={["btn small", { primary: each === turn }]}
        data-mistake
        onclick={() => onshow(each.better?.ply ?? each.ply)}
      >
        {t("review-mistake", { turn: each.turn, cost: points(each.cost) })}
      </button>
    {:else}
      <p class="soft">{t("review-no-mistake")}</p>
    {/each}
  </div>
  {#if better}
    <p data-better>
      <strong>{t("review-better", { win: percent(better.win) })}</strong>
      {planSteps(session, better).join(" · ")}.
      {#each better.reasons.slice(0, 1) as { id, vars }}
        <em>{session.t(String(id), session.variables({ kind: String(id), ...(vars as object) }))}</em>
      {/each}
    </p>
  {/if}
  <p>{figures}</p>
  {#if turn && !better}
    <p class="soft">{t("review-graph-key")}</p>
  {/if}
</section>

<style>
  section {
    overflow-y: auto;
    font-size: 0.95rem;
    line-height: 1.15;
  }
  div {
    display: flex;
    gap: 6px;
    margin: 2px 0 4px;
  }
  button {
    flex: 0 1 auto;
    line-height: 1;
    white-space: normal;
  }
  em {
    color: var(--ink-soft);
    font-family: var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
