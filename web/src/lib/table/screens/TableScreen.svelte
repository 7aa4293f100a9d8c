<script lang="ts">
  import { type Component, untrack } from "svelte";
  import { phone } from "$lib/browser/media";
  import { tableHouseLines } from "$lib/game/house";
  import { callAttention } from "$lib/online/alerts/attention.svelte";
  import Consent from "$lib/online/alerts/Consent.svelte";
  import Missed from "$lib/online/alerts/Missed.svelte";
  import { trackSeen } from "$lib/online/alerts/seen.svelte";
  import Chat from "$lib/online/chat/Chat.svelte";
  import ChatButton from "$lib/online/chat/ChatButton.svelte";
  import PointButton from "$lib/online/chat/PointButton.svelte";
  import Presence from "$lib/online/seats/Presence.svelte";
  import SeatsDialog from "$lib/online/seats/SeatsDialog.svelte";
  import { keepStops } from "$lib/online/seats/stops.svelte";
  import RealTable from "$lib/real/RealTable.svelte";
  import { RealSession } from "$lib/real/session.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { waitForQuestions } from "$lib/session/waiting.svelte";
  import { settings } from "$lib/settings.svelte";
  import { sound } from "$lib/sound/playing";
  import SoundOffer from "$lib/sound/SoundOffer.svelte";
  import TalkStrip from "$lib/talk/TalkStrip.svelte";
  import { startTalk } from "$lib/talk/talk.svelte";
  import { has, t } from "$lib/text/i18n.svelte";
  import HowToPlay from "$lib/ui/dialogs/HowToPlay.svelte";
  import SettingsDialog from "$lib/ui/dialogs/SettingsDialog.svelte";
  import Controls from "../bars/Controls.svelte";
  import Status from "../bars/Status.svelte";
  import TableMenu from "../bars/TableMenu.svelte";
  import HowWasThat from "../coach/HowWasThat.svelte";
  import { warnOfBlunders } from "../coach/warning.svelte";
  import KeysDialog from "../input/KeysDialog.svelte";
  import { shortcut } from "../input/keys";
  import TypedMove from "../input/TypedMove.svelte";
  import Announcer from "../log/Announcer.svelte";
  import FloatingPanel from "../panels/FloatingPanel.svelte";
  import Hint from "../panels/Hint.svelte";
  import type { Overlay, Panel } from "../panels/types";
  import EndScreen from "./EndScreen.svelte";
  import PassDevice from "./PassDevice.svelte";

  let { session: given }: { session: LiveSession } = $props();

  const session = untrack(() => given);
  const { room, game, module } = session;
  const talk = startTalk(session);
  const overlays = import.meta.glob<Component<{ session: LiveSession }>>(
    "../../../pages/*/TableOverlay.svelte",
    { eager: true, import: "default" },
  );

  const unread =
    has(`howto-${game}-aim`) && !settings.introduced.includes(game) && !session.readOnly && !room.table.real;
  if (unread) settings.introduced.push(game);

  // A host who has seated only bots has come to watch them.
  const seatOnOffer =
    session.readOnly &&
    room.table.status !== "over" &&
    room.table.seats.some((seat) => seat.may_take && (seat.kind === "open" || !room.table.you.owner));

  let overlay = $state<Overlay | null>(seatOnOffer ? "seats" : unread ? "howto" : null);
  let panel = $state<Panel | null>(null);
  let missedAfter = $state(0);

  const over = $derived(session.table.status === "over");
  const passing = $derived(session.device.passing);
  const mine = $derived(room.table.awaited.some(session.controls));
  const title = $derived(
    mine && room.table.shared
      ? t("table-title-yours", { game: t(`game-${game}`) })
      : `${t(`game-${game}`)} · Lazaretto`,
  );

  function close(): void {
    overlay = null;
  }

  function toggle(which: Panel): void {
    panel = panel === which ? null : which;
    if (panel === "hint" && session.view.prompt?.kind === "window") session.hold();
  }

  $effect(() => session.listen((fact) => sound(fact, module.voice)));
  $effect(() => {
    // No fact says that time is running out.
    if (session.beat?.scene?.kind === "countdown") untrack(() => sound({ kind: "countdown" }, module.voice));
  });
  $effect(() => {
    if (over && !session.table.options.decks_only) overlay = "end";
    else if (untrack(() => overlay) === "end") overlay = null;
  });
  keepStops(room);
  warnOfBlunders(session, () => (panel = "coach"));
  waitForQuestions(session);
  callAttention(session, () => mine);
  trackSeen(session, (seen) => {
    missedAfter = seen;
    panel ??= "missed";
  });

  function onkeydown(event: KeyboardEvent): void {
    const action = shortcut(event);
    if (!action || passing) return;
    event.preventDefault();
    if (action === "escape") {
      if (session.animating) session.skip();
      else if (session.pointing) session.pointing = false;
      else if (panel) panel = null;
      else if (session.table.undo.cancel) session.cancel();
    } else if (action === "keys") overlay = "keys";
    else if (action === "typed") toggle("typed");
    else document.querySelector<HTMLElement>(`[data-key="${action}"]`)?.click();
  }

  const house = $derived(tableHouseLines(game, session.board));
</script>

<svelte:head><title>{title}</title></svelte:head>
<svelte:window {onkeydown} />

<div
  class="screen"
  data-game={game}
  data-house-lines={JSON.stringify(house)}
  data-seq={session.table.seq}
  data-staging={session.beat?.scene?.kind}
  data-idle={!session.busy && !session.animating && !session.routing}
>
  <header>
    <TableMenu {session} onopen={(which) => (overlay = which)} ontype={() => (panel = "typed")} />
    <h1 class={{ "sr-only": phone.current }}>{t(`game-${game}`)}</h1>
    <Status {session} />
    <Presence {room} onclick={() => (overlay = "seats")} />
    {#if room.table.shared}
      {#if !phone.current}
        <PointButton {session} />
      {/if}
      <ChatButton {room} open={panel === "chat"} onclick={() => toggle("chat")} />
    {/if}
  </header>
  {#if passing}
    <PassDevice {session} />
  {/if}
  <main style:visibility={passing ? "hidden" : null} style:opacity={passing ? 0 : null} inert={passing}>
    <SoundOffer {session} />
    <TalkStrip {talk} />
    <div class="table">
      {#if session instanceof RealSession}
        <RealTable {session} />
      {:else}
        <module.Table {session} />
      {/if}
    </div>
    <Consent {session} />
    {#if panel}
      {#key panel}
        <FloatingPanel
          title={t(`panel-${panel}`)}
          low={panel === "chat" || panel === "missed"}
          unasked={panel === "missed"}
          onclose={() => (panel = null)}
        >
          {#if panel === "hint"}
            <Hint {session} onplayed={() => (panel = null)} />
          {:else if panel === "coach"}
            <HowWasThat {session} onclose={() => (panel = null)} />
          {:else if panel === "chat"}
            <Chat {room} focus>
              {#if phone.current}
                <PointButton {session} onclick={() => (panel = null)} />
              {/if}
            </Chat>
          {:else if panel === "typed"}
            <TypedMove {session} onclose={() => (panel = null)} />
          {:else}
            <Missed {session} after={missedAfter} />
          {/if}
        </FloatingPanel>
      {/key}
    {/if}
    {#each Object.values(overlays) as Extra (Extra)}
      <Extra {session} />
    {/each}
  </main>
  <section class="controls" aria-label={t("table-controls")}>
    {#if !passing}
      <Controls
        {session}
        hinting={panel === "hint"}
        coaching={panel === "coach"}
        oncoach={() => toggle("coach")}
        onhint={() => toggle("hint")}
        onresult={() => (overlay = "end")}
      />
    {/if}
  </section>
  <Announcer {session} />

  {#if overlay === "howto"}
    <HowToPlay {game} {house} onclose={close} />
  {:else if overlay === "seats"}
    <SeatsDialog {room} onclose={close} />
  {:else if overlay === "settings"}
    <SettingsDialog onclose={close} />
  {:else if overlay === "keys"}
    <KeysDialog onclose={close} />
  {:else if overlay === "end"}
    <EndScreen {session} onclose={close} />
  {/if}
</div>

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: "bar controls" 52px "main main" minmax(0, 1fr) / minmax(0, 1fr) auto;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background: var(--paper);
    color: var(--ink);
  }
  header,
  .controls {
    display: flex;
    gap: 6px;
    align-items: center;
    border-bottom: 3px double var(--rule-strong);
    background: var(--paper-raised);
  }
  header {
    grid-area: bar;
    padding: 0 6px;
  }
  h1 {
    margin-right: 8px;
    padding-right: 14px;
    border-right: 1px solid var(--rule);
    font-size: 1.1rem;
    letter-spacing: 0.12em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .controls {
    grid-area: controls;
    padding-right: 8px;
  }
  main {
    position: relative;
    display: flex;
    grid-area: main;
    flex-direction: column;
  }
  /* It gives way to an overlay that takes room of its own, such as a lesson's strip. */
  .table {
    position: relative;
    display: grid;
    flex: 1 1 0;
    min-height: 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;
    isolation: isolate;
  }
  @media (max-width: 1000px) {
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 760px) and (min-height: 561px), (max-width: 559px) {
    .screen {
      grid-template: "bar" 52px "main" minmax(0, 1fr) "controls" 56px / minmax(0, 1fr);
    }
    header {
      gap: 2px;
      padding: 0 2px;
    }
    .controls {
      gap: 4px;
      padding: 0 6px;
      border-top: 1px solid var(--rule-strong);
      border-bottom: 0;
    }
  }
</style>
