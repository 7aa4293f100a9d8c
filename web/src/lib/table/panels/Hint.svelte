<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { askInTurn } from "../coach/asking";
  import PlanCard from "./PlanCard.svelte";
  import { type Advice, playable } from "./plans";

  let { session, onplayed }: { session: LiveSession; onplayed: () => void } = $props();

  /** Moves made one after another with the panel open ask for one hint, not one each. */
  const SETTLE = 250;
  let wait = 0;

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
        const answer = await askInTurn<{ plans: Advice[] }>(session, "hint", current, { seat });
        if (answer && current()) plans = answer.plans;
      } catch (error) {
        if (current()) failure = (error as Error).message;
      }
    }, wait);
    wait = SETTLE;
    return () => clearTimeout(timer);
  });

  $effect(() => {
    session.plan = plans?.[chosen] && seat !== null ? { ...plans[chosen], seat } : null;
    return () => {
      session.plan = null;
    };
  });

  async function play(plan: Advice): Promise<void> {
    if (await session.play(playable(session, plan))) onplayed();
  }
</script>

<div aria-live="polite">
  {#if seat === null}
    <p class="soft">{t("hint-not-now")}</p>
  {:else if !plans?.length}
    <p class="soft">{failure ?? (plans ? t("hint-none") : t("hint-thinking"))}</p>
  {:else}
    {#each plans as plan, index (plan)}
      <PlanCard
        {session}
        {plan}
        title={t("hint-plan", { number: index + 1 })}
        chosen={index === chosen}
        onchoose={() => (chosen = index)}
      >
        {#if playable(session, plan).length}
          <button type="button" class="btn primary small" onclick={() => play(plan)}>{t("hint-play")}</button>
        {/if}
      </PlanCard>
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
</style>
