<script lang="ts">
  import { phone } from "$lib/browser/media";
  import Log from "$lib/table/log/Log.svelte";
  import HouseRules from "$lib/table/panels/HouseRules.svelte";
  import BottomSheet from "$lib/ui/dialogs/BottomSheet.svelte";
  import { whileOpen } from "$lib/ui/dialogs/questions.svelte";
  import DiceScenes from "./board/DiceScenes.svelte";
  import FlyingDice from "./board/FlyingDice.svelte";
  import Ring from "./board/Ring.svelte";
  import Bag from "./panels/Bag.svelte";
  import CurePlayers from "./panels/CurePlayers.svelte";
  import DiceTray from "./panels/DiceTray.svelte";
  import Events from "./panels/Events.svelte";
  import MoveMenu from "./panels/MoveMenu.svelte";
  import type { CureSession } from "./types";
  import { DiceUiState } from "./ui-state.svelte";

  const { session }: { session: CureSession } = $props();
  const ui = new DiceUiState(() => session);
  let open = $state(false);

  whileOpen(() => ui.menu !== null, {
    close: () => (ui.menu = null),
    fleeting: () => Boolean(ui.menu?.content.moves.length || ui.menu?.content.branches),
  });

  // A selection or a menu belongs to the table as it stood. A view is also sent when someone joins.
  const moment = $derived(`${session.log.at(-1)?.id} ${session.view.prompt?.step}`);
  $effect(() => {
    if (!moment) return;
    ui.selected = [];
    ui.menu = null;
  });
  $effect(() => {
    if (session.view.prompt?.kind === "pick" && session.moves.length) open = false;
  });
</script>

<div class="table">
  {#if phone.current}
    <Bag {ui} brief />
  {/if}
  <Ring {ui} />
  <DiceTray {ui} />
  <DiceScenes {session} />
  <BottomSheet label={session.t("dice-sheet")} atWindow={session.view.prompt?.kind === "window"} bind:open>
    {#snippet peek()}
      <Events {ui} brief />
    {/snippet}
    <div class="side">
      <CurePlayers {ui} />
      <Events {ui} />
      <div class="sidebar">
        <Bag {ui} />
        <HouseRules game={session.game} board={session.board} />
        <Log {session} />
      </div>
    </div>
  </BottomSheet>
  <FlyingDice {ui} />
  {#if ui.menu}
    {#key ui.menu}
      <MoveMenu {ui} {...ui.menu} />
    {/key}
  {/if}
</div>

<style>
  .table {
    --seat-height: 110px;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      "events ring sidebar" minmax(0, 1fr)
      "tray tray tray" auto
      "players players players" auto
      / clamp(170px, 16.5vw, 290px) minmax(0, 1fr) clamp(200px, 19.5vw, 330px);
    overflow: hidden;
    background:
      repeating-linear-gradient(45deg, #0000000a 0 1px, #0000 0 3px),
      radial-gradient(farthest-corner at 48% 40%, var(--baize) 35%, var(--baize-edge));
  }
  /* A sheet of paper laid on the cloth. */
  .sidebar {
    display: flex;
    grid-area: sidebar;
    flex-direction: column;
    min-height: 0;
    margin: 10px 10px 10px 0;
    overflow-y: auto;
    border: 3px double var(--rule-strong);
    outline: 3px solid var(--paper-raised);
    background: var(--paper-raised);
    box-shadow: 3px 6px 12px 2px #0008;
  }
  .sidebar > :global(details) {
    padding: 4px 10px;
  }
  .sidebar > :global(.log) {
    min-height: 70px;
  }
  .side {
    display: contents;
  }
  @media (min-width: 900px) and (max-width: 1100px) {
    .table {
      grid-template-areas: "events ring sidebar" "events tray sidebar" "players players players";
    }
  }
  /* Each player has a mat at the table's edge. */
  @media (min-width: 1101px) and (min-height: 561px) {
    .side > :global(.players) {
      gap: 8px;
      padding: 0 7px 0 10px;
      border: 0;
      background: none;
    }
    .side :global([data-seat]) {
      border-radius: 7px 7px 0 0;
    }
  }
  /* A low window leaves the ring room to spare, and the events need it. */
  @media (min-width: 1101px) and (max-height: 720px) {
    .table {
      grid-template-columns: 23vw minmax(0, 1fr) clamp(200px, 19.5vw, 330px);
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    .table {
      grid-template: "bag" auto "ring" minmax(0, 1fr) "tray" auto / minmax(0, 1fr);
      padding-bottom: 95px;
    }
    .sidebar {
      height: 30rem;
      margin: 0;
      border: 0;
      outline: 0;
      box-shadow: none;
    }
  }
  /* A phone on its side: the ring has the whole height. */
  @media (max-height: 560px) and (min-width: 560px) {
    .table {
      grid-template: "ring bag" auto "ring tray" minmax(0, 1fr) "ring ." 51px / minmax(0, 1fr) 376px;
      padding: 0;
    }
    .table > :global(.sheet) {
      left: calc(100% - 376px);
    }
    /* The events need the room more than the handle's words. */
    .table > :global(.sheet:not(.raised) > button) {
      gap: 0;
      width: 44px;
      font-size: 0;
    }
  }
</style>
