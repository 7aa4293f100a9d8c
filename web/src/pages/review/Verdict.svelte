<!-- One turn: its figures, and where it could have been better, both plans. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ReadOnlySession } from "$lib/session/read-only.svelte";
  import Grade from "$lib/table/coach/Grade.svelte";
  import PlanCard from "$lib/table/panels/PlanCard.svelte";
  import type { Advice } from "$lib/table/panels/plans";
  import { percent, t } from "$lib/text/i18n.svelte";
  import { isFaulty, points, signed, type Turn } from "./types";

  interface Props {
    session: ReadOnlySession;
    turn: Turn;
    caption: string;
    chosen: "better" | "played";
    onchoose: (which: "better" | "played") => void;
    children: Snippet;
  }

  let { session, turn, caption, chosen, onchoose, children }: Props = $props();

  const win = $derived(percent(turn.win));
  // It may have been anybody's plan.
  const inHindsight = ({ id, vars }: Advice["reasons"][number]) => ({
    id,
    vars: { ...vars, whose: "played" },
  });
  const compares = ({ id }: { id: string }): boolean => id.startsWith("compare-");
</script>

<section data-verdict>
  <h2>{caption}</h2>
  <p>
    {#if isFaulty(turn)}
      <Grade grade={turn.played.grade} />
    {/if}
    {turn.luck === null
      ? t("review-figures-open", { win })
      : t("review-figures", { win, cost: points(turn.cost), luck: signed(turn.luck) })}
  </p>
  <div class="buttons">{@render children()}</div>
  {#if isFaulty(turn)}
    {const played = $derived({ ...turn.played, reasons: turn.played.reasons.map(inHindsight) })}
    <!-- The comparison is of both plans, so it stands with whichever is open. -->
    {const reasons = $derived([...played.reasons.filter(compares), ...turn.better.reasons])}
    <div class="plans" data-better>
      <PlanCard
        {session}
        plan={{ ...turn.better, reasons }}
        title={t("coach-best")}
        chosen={chosen === "better"}
        onchoose={() => onchoose("better")}
      />
      <PlanCard
        {session}
        plan={played}
        title={t("review-played")}
        chosen={chosen === "played"}
        onchoose={() => onchoose("played")}
      />
    </div>
  {:else}
    <p class="soft">{t("review-sound-turn")}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    padding-top: 8px;
    border-top: 3px double var(--rule-strong);
  }
  h2 {
    font-size: 1.2rem;
    font-variant-numeric: lining-nums;
  }
  .buttons {
    display: flex;
    gap: 6px;
  }
  .buttons > :global(*) {
    flex: 1;
  }
  .plans {
    margin: 0 -6px;
  }
</style>
