<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";
  import RealControls from "$lib/real/RealControls.svelte";
  import { RealSession } from "$lib/real/session.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import LocalWindow from "../clock/LocalWindow.svelte";
  import TableClock from "../clock/TableClock.svelte";

  interface Props {
    session: LiveSession;
    hinting: boolean;
    coaching: boolean;
    onhint: () => void;
    oncoach: () => void;
    onresult: () => void;
  }

  let { session, hinting, coaching, onhint, oncoach, onresult }: Props = $props();

  const table = $derived(session.table);
  const real = $derived(session instanceof RealSession ? session : null);
  const device = $derived(session.device);
  const prompt = $derived(session.view.prompt);
  const over = $derived(table.status === "over");
  const picking = $derived(prompt?.kind === "pick" && session.controls(prompt.seat));
  // From the table rather than the session, whose moves are withdrawn even for a pawn's step.
  const canUndo = $derived(table.undo.undo && !session.narrating);
  const canRestart = $derived(table.undo.restart && !session.narrating);
  const canEnd = $derived(
    !table.clock && !table.ask && table.views.some(({ moves }) => moves.includes("end")),
  );

  /** A quick player's press cuts a short animation off instead of being lost to it. */
  async function promptly(action: () => unknown): Promise<void> {
    if (session.animating) await session.skip();
    action();
  }

  function endTurn(): void {
    if (canEnd) session.play("end");
  }
</script>

{#if !session.readOnly && (!over || real)}
  <button
    type="button"
    class="btn quiet tool"
    data-key="undo"
    data-repeat
    title={t("table-undo")}
    aria-disabled={!canUndo}
    onclick={() => (canUndo ? promptly(session.undo) : toast(t("table-no-undo")))}
  >
    <Undo size={18} /><span>{t("table-undo")}</span>
  </button>
{/if}
{#if !session.readOnly && !over}
  {#if real}
    {#if session.view.phase !== "setup"}
      <a class="btn quiet differs" href="#/differs/{table.id}">{t("real-differs")}</a>
    {/if}
  {:else}
    <button
      type="button"
      class="btn quiet tool"
      data-key="restart"
      title={t("table-restart")}
      aria-disabled={!canRestart}
      onclick={() => (canRestart ? promptly(session.restart) : toast(t("table-no-undo")))}
    >
      <RotateCcw size={17} /><span>{t("table-restart")}</span>
    </button>
  {/if}
{/if}
{#if !session.readOnly && !over && !real?.decksOnly && prompt?.kind !== "chance"}
  <button
    type="button"
    class="btn quiet tool"
    data-key="hint"
    title={t("panel-hint")}
    aria-expanded={hinting}
    onclick={onhint}
  >
    <Lightbulb size={18} /><span>{t("panel-hint")}</span>
  </button>
  {#if table.pass_device}
    <button
      type="button"
      class="btn quiet icon"
      title={t("pass-title")}
      aria-label={t("pass-title")}
      onclick={() => (device.offered = true)}
    >
      <EyeOff size={18} />
    </button>
  {/if}
{/if}

<div class="main">
  <TableClock {session} />
  {#if session.narrating}
    <button type="button" class="btn" data-key="main" onclick={session.skip}>
      <FastForward size={17} />{t("table-skip")}
    </button>
  {:else if over && real?.decksOnly}
    <a class="btn primary" href="#/real/{session.game}/{table.id}">{t("real-next-game")}</a>
  {:else if over}
    <button type="button" class="btn primary" data-key="main" onclick={onresult}>{t("table-result")}</button>
  {:else if real && (real.guidance.question || real.guidance.before.length)}
    <RealControls session={real} />
  {:else if table.pass_device && device.awaited !== undefined && device.awaited !== device.holder}
    <button type="button" class="btn primary" data-key="main" onclick={() => (device.offered = true)}>
      {t("pass-back")}
    </button>
  {:else if picking}
    {#if table.undo.cancel}
      <button type="button" class="btn" data-cancel onclick={session.cancel}>{t("ui-cancel")}</button>
    {/if}
    {#if session.can("done")}
      <button
        type="button"
        class="btn primary"
        data-key="main"
        data-move="done"
        onclick={() => session.play("done")}
      >
        {t("table-done")}
      </button>
    {/if}
  {:else if session.can("continue") && !table.clock}
    {#key table.seq}
      <LocalWindow {session} />
    {/key}
  {:else if canEnd}
    {#if canUndo || coaching}
      <button type="button" class="btn coach" data-key="coach" aria-expanded={coaching} onclick={oncoach}>
        {t("panel-coach")}
      </button>
    {/if}
    <button
      type="button"
      class={["btn", { primary: table.spent }]}
      data-key="main"
      data-move="end"
      onclick={() => promptly(endTurn)}
    >
      {t("table-end")}
    </button>
  {/if}
</div>

<style>
  .main {
    display: flex;
    gap: 6px;
    justify-content: flex-end;
    min-width: 12.5rem;
    margin-left: 4px;
  }
  .main > :global(*) {
    flex: auto;
    white-space: nowrap;
  }
  /* In two short lines, so that the buttons beside it stay where they are. */
  .main > .coach {
    flex: none;
    width: 4.9rem;
    padding: 0 0.2em;
    font-size: 0.9rem;
    line-height: 0.95;
    white-space: normal;
  }
  .tool {
    padding: 0 0.6em;
    white-space: nowrap;
  }
  @media (max-width: 1240px) {
    .differs {
      flex: none;
      width: min-content;
      min-width: 4.6rem;
      padding: 0 2px;
      font-size: 0.85rem;
      line-height: 0.95;
      text-align: center;
    }
    .tool span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 760px) {
    .main {
      flex: 1;
      min-width: 0;
    }
    .main > :global(*) {
      padding: 0 0.4em;
      white-space: normal;
    }
  }
</style>
