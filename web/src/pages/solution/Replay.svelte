<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import type { ReadOnlySession } from "$lib/session/read-only.svelte";
  import type { LogLine } from "$lib/session/types";
  import ReadOnlyScreen from "$lib/table/screens/ReadOnlyScreen.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Slider from "../review/Slider.svelte";
  import type { Moment } from "../review/types";

  interface Props {
    session: ReadOnlySession;
    moments: Moment[];
    log: LogLine[];
    back: string;
  }

  const { session, moments, log, back }: Props = $props();
  const MOVE_TIME = 1100;

  let index = $state(0);
  let playing = $state(false);

  const moment = $derived(moments[index]);
  const last = $derived(moments.length - 1);
  const caption = $derived(
    moment.turn
      ? t("review-moment", { turn: moment.turn, seat: session.who(moment.view.turn) })
      : t("review-setup"),
  );
  /** What the move just made did first. */
  const deed = $derived(
    log
      .filter(({ ply }) => index && ply === moment.ply)
      .map(({ fact }) => session.factText(fact))
      .filter(Boolean)
      .slice(0, 3)
      .join(" "),
  );

  $effect.pre(() => {
    session.view = moment.view;
    session.shownAids = moment.aids;
    session.log = log.filter(({ ply }) => ply <= moment.ply);
  });

  $effect(() => {
    if (index === last) playing = false;
    if (!playing) return;
    const timer = setTimeout(() => (index += 1), MOVE_TIME);
    return () => clearTimeout(timer);
  });

  function toggle(): void {
    if (index === last) index = 0;
    playing = !playing;
  }
</script>

<ReadOnlyScreen {session} title={t("solve-title")} {back} backLabel={t("solve-back")}>
  {#snippet bar()}
    <p class="caption-line">{index === last ? session.t("end-title-won") : caption}</p>
    <button type="button" class="btn primary" onclick={toggle}>
      {#if playing}
        <Pause size={18} />{t("solve-pause")}
      {:else}
        <Play size={18} />{t("solve-play")}
      {/if}
    </button>
  {/snippet}
  <div class="foot" data-outcome={moment.view.outcome}>
    <p aria-live="polite">
      {index ? deed : t("solve-found", { from: Math.max(moments[0].turn, 1), turn: moments[last].turn })}
    </p>
    <Slider {moments} {caption} bind:index />
  </div>
</ReadOnlyScreen>

<style>
  .caption-line {
    flex: 1;
    font-weight: 700;
    line-height: 1.05;
  }
  .foot {
    display: grid;
    grid-template: 2.3em 44px / auto minmax(0, 1fr) auto;
    padding: 4px 10px 0;
  }
  .foot p {
    grid-column: 1 / -1;
    place-self: center;
    max-height: 2.2em;
    overflow: hidden;
    line-height: 1.1;
    text-align: center;
  }
  @media (max-height: 560px) {
    .foot {
      grid-template-rows: 1.1em 44px;
    }
    .foot p {
      max-height: 1.1em;
    }
  }
</style>
