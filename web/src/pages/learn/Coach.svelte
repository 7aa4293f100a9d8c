<!-- A lesson's strip above the table. Its place in the lesson is read from the table's moves, so it follows undo. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Lesson } from "$lib/game/manifest";
  import { navigate } from "$lib/router.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { settings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import { dealLesson } from "./deal";
  import { follow, stepAt } from "./lesson";
  import Pointer from "./Pointer.svelte";
  import { selectorsFor } from "./targets";

  interface Props {
    session: LiveSession;
    lesson: Lesson;
    onleave: () => void;
  }

  const { session, lesson, onleave }: Props = $props();
  const { room, game } = $derived(session);

  let read = $state<string[]>([]);
  let returning = $state(false);
  /** The map is about to move, so the ring would be in the wrong place. */
  let aiming = $state(false);

  const progressAt = (last: number) =>
    follow(
      lesson,
      room.entries.flatMap(({ ply, move }) => (move && ply <= last ? [move] : [])),
    );

  // From the table as drawn, so that the words never run ahead of the animation.
  const { done, strayed } = $derived(progressAt(session.table.ply));
  const { index, left } = $derived(stepAt(lesson, done, read));
  const step = $derived(lesson.steps[index]);
  const won = $derived(session.view.outcome === "won");
  const pausing = $derived(session.table.views.some(({ moves }) => moves.includes("continue")));
  const guiding = $derived(step && !strayed && !session.animating && !session.busy);
  const due = $derived(pausing ? ["continue"] : left);

  const text = $derived.by(() => {
    if (won) return t(`lesson-${game}-won`);
    if (strayed || !step) return t("learn-strayed");
    return pausing ? t("learn-window") : t(`lesson-${game}-${step.id}`);
  });

  // A close view goes to the step's city, once it has finished going back to the pawn.
  $effect(() => {
    const city = guiding && !pausing && step.city;
    if (!city || (left.length && !left.some((move) => move.endsWith(city)))) return;
    const aim = () => {
      session.highlight = city;
      aiming = false;
    };
    const timer = setTimeout(aim, settings.still ? 0 : 400);
    aiming = true;
    return () => {
      clearTimeout(timer);
      aiming = false;
      session.highlight = null;
    };
  });

  /** Undoes the detour, or where a card or a roll has been seen, deals the lesson again up to here. */
  async function goBack(): Promise<void> {
    returning = true;
    const astray = () => progressAt(room.table.ply).strayed;
    let undone = true;
    while (undone && astray() && room.table.undo.undo) {
      await session.skip();
      undone = await session.undo();
    }
    if (undone && astray()) await attempt(async () => navigate(await dealLesson(game, done)));
    returning = false;
  }

  function advance(): void {
    if (strayed) goBack();
    else if (due.length) session.play(due[0]);
    else read.push(step.id);
  }

  const action = $derived(strayed ? "return" : due.length ? "show" : "next");
</script>

<section aria-label={t("learn-title")} data-lesson={strayed ? "strayed" : (step?.id ?? "won")}>
  <p aria-live="polite">
    {#if step && !won}
      <span class="caption">{index + 1}/{lesson.steps.length}</span>
    {/if}
    {text}
  </p>
  <div>
    {#if !won}
      <button
        type="button"
        class={["btn", action === "show" ? "quiet" : "primary"]}
        data-advance={action}
        aria-disabled={returning || session.animating}
        onclick={() => returning || session.animating || advance()}
      >
        {t(`learn-${action}`)}
      </button>
    {/if}
    <button
      type="button"
      class="btn quiet icon"
      aria-label={t("learn-leave")}
      title={t("learn-leave")}
      onclick={onleave}
    >
      <X size={18} />
    </button>
  </div>
</section>
{#if guiding && !aiming}
  <Pointer selectors={selectorsFor(pausing ? { id: step.id } : step, due)} />
{/if}

<style>
  section {
    display: flex;
    flex: none;
    order: -1;
    gap: 4px 14px;
    align-items: center;
    justify-content: center;
    min-height: 62px;
    padding: 5px 8px 5px 16px;
    border-bottom: 2px solid var(--gold);
    background: color-mix(in srgb, #ffcf3f 17%, var(--paper-raised));
  }
  p {
    flex: 0 1 62rem;
    font-size: 1.14rem;
    line-height: 1.18;
  }
  span {
    margin-right: 4px;
    color: var(--ink);
    font-variant-numeric: lining-nums;
  }
  div {
    display: flex;
    flex: none;
    gap: 4px;
    justify-content: end;
    width: 13rem;
  }
  @media (max-width: 760px) {
    section {
      gap: 4px;
      min-height: 104px;
      padding: 4px 4px 4px 10px;
    }
    p {
      font-size: 0.97rem;
      line-height: 1.12;
    }
    div {
      flex-direction: column-reverse;
      gap: 2px;
      align-items: end;
      width: 4.6rem;
    }
    [data-advance] {
      width: 100%;
      padding: 0 2px;
      font-size: 0.9rem;
    }
  }
  @media (max-height: 560px) and (min-width: 560px) {
    section {
      min-height: 50px;
      padding-block: 1px;
    }
    p {
      font-size: 0.92rem;
      line-height: 1.05;
    }
    div {
      flex-direction: row;
      width: auto;
    }
    [data-advance] {
      width: auto;
      padding: 0 10px;
    }
  }
</style>
