<!-- The turn so far, beside the best plan from where it began. -->
<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { percent, t } from "$lib/text/i18n.svelte";
  import PlanCard from "../panels/PlanCard.svelte";
  import { playable } from "../panels/plans";
  import { acting, askInTurn, type Coaching } from "./asking";
  import Grade from "./Grade.svelte";

  let { session, onclose }: { session: LiveSession; onclose: () => void } = $props();

  let coaching = $state.raw<Coaching | null>(null);
  let failure = $state<string | null>(null);
  let chosen = $state<"yours" | "best">("yours");

  const seq = $derived(session.table.seq);
  const judged = $derived(acting(session));
  const turn = $derived(session.view.turn);

  // It stays open through an undo, so that the better plan can be followed by hand.
  $effect(() => {
    if (!judged) return onclose();
    const asked = seq;
    const current = (): boolean => asked === seq;
    failure = null;
    askInTurn<Coaching>(session, "coach", current).then(
      (answer) => {
        if (current()) coaching = answer;
      },
      (error) => {
        if (current()) failure = error.message;
      },
    );
  });

  const shown = $derived(coaching?.seq === seq ? coaching : null);

  $effect(() => {
    session.plan = shown && { ...shown[chosen], seat: turn, places: shown.places };
    return () => {
      session.plan = null;
    };
  });

  async function swap({ ply, best }: Coaching): Promise<void> {
    onclose();
    if (!(await session.restart())) return;
    await session.skip();
    if (session.table.ply === ply) await session.play(playable(session, best));
  }
</script>

<div aria-live="polite">
  {#if shown}
    {const answer = $derived(shown)}
    <p>
      <Grade grade={answer.yours.grade} />
      {#if percent(answer.yours.win) !== percent(answer.best.win)}
        {t("coach-against", { win: percent(answer.yours.win), best: percent(answer.best.win) })}
      {/if}
    </p>
    <PlanCard
      {session}
      plan={answer.yours}
      title={t("coach-yours")}
      chosen={chosen === "yours"}
      onchoose={() => (chosen = "yours")}
    />
    {#if answer.yours.grade !== "best"}
      <PlanCard
        {session}
        plan={answer.best}
        title={t("coach-best")}
        chosen={chosen === "best"}
        onchoose={() => (chosen = "best")}
      >
        {#if answer.restartable && playable(session, answer.best).length}
          <button type="button" class="btn primary small" onclick={() => swap(answer)}>
            {t("coach-swap")}
          </button>
        {/if}
      </PlanCard>
    {/if}
  {:else}
    <p class="soft">{failure ?? t("hint-thinking")}</p>
  {/if}
</div>

<style>
  div {
    margin: 0 -6px -6px;
    overflow-y: auto;
  }
  p {
    padding: 0 6px 6px;
    line-height: 1.15;
  }
</style>
