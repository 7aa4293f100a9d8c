<!-- The table laid out: one screen on a desk, a map with a sheet on a phone. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { phone } from "$lib/media";
  import Log from "$lib/table/Log.svelte";
  import { whileOpen } from "$lib/ui/questions.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { Desk } from "./desk.svelte";
  import Board from "./map/Board.svelte";
  import ActionBar from "./panels/ActionBar.svelte";
  import BoardReader from "./panels/BoardReader.svelte";
  import Bulletin from "./panels/Bulletin.svelte";
  import EventBar from "./panels/EventBar.svelte";
  import Glance from "./panels/Glance.svelte";
  import Hand from "./panels/Hand.svelte";
  import Legend from "./panels/Legend.svelte";
  import Pawn from "./panels/Pawn.svelte";
  import Players from "./panels/Players.svelte";
  import Popup from "./panels/Popup.svelte";
  import Rail from "./panels/Rail.svelte";
  import Tray from "./panels/Tray.svelte";

  interface Props {
    desk: Desk;
    under?: Snippet;
    over?: Snippet;
    rail?: Snippet;
    glance?: Snippet;
    player?: Snippet<[number]>;
  }

  const { desk, under, over, rail, glance, player }: Props = $props();
  const { session, view } = $derived(desk);

  // Whatever was being chosen belongs to the position that it was chosen in.
  const position = $derived(session.moves.join());
  $effect(() => {
    position;
    untrack(() => {
      desk.armed = desk.preview = null;
      if (!desk.tip?.anchor.isConnected) desk.tip = null;
      if (!desk.menu?.anchor.isConnected) desk.menu = null;
    });
  });
  const turn = $derived(view.turn);
  $effect(() => {
    turn;
    desk.pawn = null;
    // A card that left a hand from under the pointer would keep its city lit.
    session.highlight = null;
  });

  whileOpen(() => desk.menu !== null, {
    close: () => desk.close(),
    fleeting: () => Boolean(desk.menu?.leaf().offers.length),
  });
  whileOpen(() => desk.armed !== null, {
    close: () => (desk.armed = null),
    fleeting: () => true,
    inline: true,
  });
  // At a window, whoever looks through the hands is looking for an event.
  whileOpen(() => desk.sheetOpen && phone.current && view.prompt?.kind === "window", {
    close: () => (desk.sheetOpen = false),
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !(desk.menu || desk.armed || desk.tip)) return;
    if (desk.menu || desk.armed) event.stopPropagation();
    if (!desk.menu) desk.armed = null;
    desk.close();
  }

  const sideways = new MediaQuery("(max-height: 560px) and (min-width: 560px)");
  let root: HTMLElement;
  let keyboard = false;

  // The keyboard's focus goes to a new question's answers, and back to the map when its button vanishes.
  $effect(() => {
    const asking = desk.choices.length > 0;
    if (!position || !keyboard) return;
    const find = (selector: string) => root.querySelector<HTMLElement>(selector);
    const onMap = desk.targets("city").length > 0 && find("[data-list]");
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

<div class={["spread", { few: view.players.length < 4 }]} bind:this={root}>
  {#if phone.current}
    <div class="figures">
      <Glance {desk} />
      {@render glance?.()}
      {#if sideways.current && !desk.sheetOpen}
        <div class="news"><Log {session} /></div>
      {/if}
    </div>
  {/if}
  <div class="map">
    <Board {desk} {under} {over} />
    <Bulletin {desk} />
  </div>
  <div class="bar">
    {#if desk.choices.length}
      {#key position}
        <Tray {desk} />
      {/key}
    {/if}
    <div class="buttons" inert={desk.choices.length > 0}>
      {#if view.prompt?.kind === "window" && desk.offers.length}
        <EventBar {desk} />
      {:else if !session.readOnly && !view.outcome}
        <ActionBar {desk} />
      {/if}
      <Legend {desk} />
    </div>
  </div>
  <Sheet label={session.t("map-sheet")} bind:open={desk.sheetOpen}>
    {#snippet peek()}
      {const seat = $derived(session.seat ?? view.turn)}
      <div class="peek"><Pawn {seat} /><Hand {desk} {seat} /></div>
    {/snippet}
    <div class="side">
      <Players {desk} extra={player} />
      <Rail {desk} extra={rail} />
    </div>
  </Sheet>
  <BoardReader {desk} />
  {#if desk.menu}
    {#key desk.menu}
      <Popup {desk} popup={desk.menu} menu />
    {/key}
  {:else if desk.tip && !session.animating}
    {#key desk.tip}
      <Popup {desk} popup={desk.tip} menu={false} />
    {/key}
  {/if}
</div>

<style>
  .spread {
    --seat-height: max(157px, 17.5dvh);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      "map rail" minmax(0, 1fr)
      "bar rail" auto
      "players players" auto
      / minmax(0, 1fr) clamp(256px, 19.5vw, 340px);
    overflow: clip;
  }
  .few {
    --seat-height: max(128px, 16dvh);
  }
  @media (max-height: 700px) {
    .spread:not(.few) {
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
    --hand-wrap: nowrap;
    position: relative;
    display: flex;
    gap: 4px;
    align-items: center;
    height: 54px;
    padding: 0 6px 4px;
    overflow-x: auto;
  }
  /* A full hand breaks its long names, so that none of it is out of sight. */
  .peek :global(ul) {
    flex: 1;
    gap: 2px;
    min-width: 0;
  }
  .peek :global(li:not(.backs)) {
    flex: 1 1 0;
    min-width: 44px;
    max-width: max-content;
  }
  .peek :global(ul .card) {
    flex: auto;
    flex-direction: column;
    gap: 2px;
    justify-content: center;
    height: 46px;
    padding: 0 clamp(2px, 2vw - 8px, 6px);
    font-size: clamp(0.82rem, 2vw, 0.95rem);
    white-space: normal;
  }
  .peek :global(.name) {
    max-height: 2em;
    overflow-y: clip;
    overflow-wrap: anywhere;
  }
  .peek :global(.card svg) {
    flex: none;
  }
  .side {
    display: contents;
  }
  /* A tablet held upright: the map above, and the hands beside the rail below. */
  @media (min-width: 761px) and (max-width: 1100px) and (orientation: portrait) {
    .spread {
      grid-template: "map map" 46% "bar bar" auto "players rail" minmax(0, 1fr) / minmax(0, 1fr) 280px;
    }
    .side > :global(.players) {
      overflow-y: auto;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    .spread {
      grid-template:
        "glance" auto
        "map" minmax(0, 1fr)
        "bar" auto
        / minmax(0, 1fr);
      padding-bottom: 99px;
    }
    .figures {
      grid-area: glance;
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
    .spread {
      grid-template: "map glance" minmax(0, 1fr) "map bar" minmax(54px, auto) / minmax(0, 1fr) 324px;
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
      grid-template: "players rail" auto / minmax(0, 1fr) 324px;
    }
  }
</style>
