<!-- The table laid out: one screen on a computer, a map with a sheet on a phone. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { phone } from "$lib/browser/media";
  import Log from "$lib/table/log/Log.svelte";
  import BottomSheet from "$lib/ui/dialogs/BottomSheet.svelte";
  import { whileOpen } from "$lib/ui/dialogs/questions.svelte";
  import ActionBar from "./actions/ActionBar.svelte";
  import ChoiceTray from "./actions/ChoiceTray.svelte";
  import EventBar from "./actions/EventBar.svelte";
  import Popup from "./actions/Popup.svelte";
  import MapBoard from "./map/MapBoard.svelte";
  import CardFlights from "./players/CardFlights.svelte";
  import Hand from "./players/Hand.svelte";
  import Pawn from "./players/Pawn.svelte";
  import Players from "./players/Players.svelte";
  import BoardReader from "./status/BoardReader.svelte";
  import FactBanner from "./status/FactBanner.svelte";
  import InForce from "./status/InForce.svelte";
  import Legend from "./status/Legend.svelte";
  import MapScenes from "./status/MapScenes.svelte";
  import Sidebar from "./status/Sidebar.svelte";
  import StatusStrip from "./status/StatusStrip.svelte";
  import type { MapUiState } from "./ui-state.svelte";

  interface Props {
    ui: MapUiState;
    under?: Snippet;
    over?: Snippet;
    sidebar?: Snippet;
    strip?: Snippet;
    player?: Snippet<[number]>;
  }

  const { ui, under, over, sidebar, strip, player }: Props = $props();
  const { session, view } = $derived(ui);

  // Whatever was being chosen belongs to the position that it was chosen in.
  const position = $derived(session.moves.join());
  $effect(() => {
    position;
    untrack(() => {
      ui.armed = ui.preview = null;
      if (!ui.tip?.anchor.isConnected) ui.tip = null;
      if (!ui.menu?.anchor.isConnected) ui.menu = null;
    });
  });
  const turn = $derived(view.turn);
  $effect(() => {
    turn;
    ui.pawn = null;
    // A card that left a hand from under the pointer would keep its city lit.
    session.highlight = null;
  });

  whileOpen(() => ui.menu !== null, {
    close: () => ui.close(),
    fleeting: () => Boolean(ui.menu?.content().offers.length),
  });
  whileOpen(() => ui.armed !== null, {
    close: () => (ui.armed = null),
    fleeting: () => true,
    inline: true,
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !(ui.menu || ui.armed || ui.tip)) return;
    if (ui.menu || ui.armed) event.stopPropagation();
    if (!ui.menu) ui.armed = null;
    ui.close();
  }

  const sideways = new MediaQuery("(max-height: 560px) and (min-width: 560px)");
  let root: HTMLElement;
  let keyboard = false;

  // The keyboard's focus goes to a new question's answers, and back to the map when its button vanishes.
  $effect(() => {
    const asking = ui.choices.length > 0;
    if (!position || !keyboard) return;
    const find = (selector: string) => root.querySelector<HTMLElement>(selector);
    const onMap = ui.targets("city").length > 0 && find("[data-list]");
    const answer = onMap ? null : find(".tray :is([data-move], [data-list]), [data-seat] .choice");
    const asked = asking && root.contains(document.activeElement);
    if (asked || document.activeElement === document.body)
      (answer ?? find('.mark[tabindex="0"]'))?.focus({ preventScroll: true });
  });
</script>

<svelte:window
  onkeydowncapture={(event) => {
    keyboard = true;
    onkeydown(event);
  }}
  onpointerdowncapture={() => (keyboard = false)}
/>

<div class={["layout", { few: view.players.length < 4 }]} bind:this={root}>
  {#if phone.current}
    <div class="figures">
      <StatusStrip {ui} />
      <InForce {ui} />
      {@render strip?.()}
      {#if sideways.current && !ui.sheetOpen}
        <div class="news"><Log {session} /></div>
      {/if}
    </div>
  {/if}
  <div class="map">
    <MapBoard {ui} {under} {over} />
    <FactBanner {ui} />
  </div>
  <div class="bar">
    {#if ui.choices.length}
      {#key position}
        <ChoiceTray {ui} />
      {/key}
    {/if}
    <div class="buttons" inert={ui.choices.length > 0}>
      {#if view.prompt?.kind === "window" && ui.offers.length}
        <EventBar {ui} />
      {:else if !session.readOnly && !view.outcome}
        <ActionBar {ui} />
      {/if}
      <Legend {ui} />
    </div>
    <MapScenes {ui} />
  </div>
  <BottomSheet
    label={session.t("map-sheet")}
    atWindow={view.prompt?.kind === "window"}
    bind:open={ui.sheetOpen}
  >
    {#snippet peek()}
      {const seat = $derived(session.seat ?? view.turn)}
      <div class="peek"><Pawn {seat} /><Hand {ui} {seat} tight /></div>
    {/snippet}
    <div class="side">
      <Players {ui} extra={player} />
      <Sidebar {ui} extra={sidebar} />
    </div>
  </BottomSheet>
  <CardFlights {ui} />
  <BoardReader {ui} />
  {#if ui.menu}
    {#key ui.menu}
      <Popup {ui} popup={ui.menu} menu />
    {/key}
  {:else if ui.tip && !session.animating}
    {#key ui.tip}
      <Popup {ui} popup={ui.tip} menu={false} />
    {/key}
  {/if}
</div>

<style>
  .layout {
    --seat-height: max(157px, 17.5dvh);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      "map sidebar" minmax(0, 1fr)
      "bar sidebar" auto
      "players players" auto
      / minmax(0, 1fr) clamp(256px, 19.5vw, 340px);
    overflow: clip;
  }
  .few {
    --seat-height: max(146px, 17dvh);
  }
  @media (max-height: 700px) {
    .layout:not(.few) {
      --seat-height: 126px;
    }
  }
  .map {
    position: relative;
    grid-area: map;
  }
  /* The ruled border of an atlas's plate. */
  .map::after {
    position: absolute;
    inset: 4px;
    border: 1px solid var(--coast);
    content: "";
    opacity: 0.7;
    pointer-events: none;
  }
  .bar {
    position: relative;
    grid-area: bar;
    border-top: 1px solid var(--rule-strong);
  }
  .buttons {
    position: relative;
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 42px;
    padding: 4px 10px;
    overflow-x: auto;
  }
  .bar > :global(.tall + .buttons) {
    display: none;
  }
  .peek {
    position: relative;
    display: flex;
    gap: 4px;
    align-items: center;
    height: 54px;
    padding: 0 6px 4px;
    overflow-x: auto;
  }
  .side {
    display: contents;
  }
  /* A tablet held upright: the map above, and the hands beside the sidebar below. */
  @media (min-width: 761px) and (max-width: 1100px) and (orientation: portrait) {
    .layout {
      grid-template: "map map" 46% "bar bar" auto "players sidebar" minmax(0, 1fr) / minmax(0, 1fr) 280px;
    }
    .side > :global(.players) {
      overflow-y: auto;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    .layout {
      grid-template:
        "strip" auto
        "map" minmax(0, 1fr)
        "bar" auto
        / minmax(0, 1fr);
      padding-bottom: 99px;
    }
    .figures {
      grid-area: strip;
      overflow-y: auto;
    }
    .map::after,
    .bar > :global(.placed + .buttons) {
      display: none;
    }
    .buttons {
      position: static;
      gap: 0;
      padding: 4px 0 6px 6px;
    }
  }
  /* A phone on its side: the figures and the actions beside the map, and the hand below. */
  @media (max-height: 560px) and (min-width: 560px) {
    .layout {
      grid-template: "map strip" minmax(0, 1fr) "map bar" minmax(54px, auto) / minmax(0, 1fr) 324px;
      padding-bottom: 52px;
    }
    .figures,
    .bar {
      border-top: 0;
      border-left: 1px solid var(--rule-strong);
    }
    .figures {
      display: flex;
      flex-direction: column;
    }
    /* The last lines of the log, in whatever room is left. */
    .news {
      flex: 1 1 0;
      min-height: 0;
      background: var(--paper-raised);
    }
    .bar {
      display: flex;
      align-items: end;
      border-top: 1px solid var(--rule);
    }
    .buttons {
      flex: 1;
    }
    .peek {
      height: 51px;
      padding-bottom: 0;
    }
    .side {
      display: grid;
      grid-template: "players sidebar" auto / minmax(0, 1fr) 250px;
    }
  }
</style>
