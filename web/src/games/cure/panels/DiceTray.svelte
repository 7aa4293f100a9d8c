<!-- Whatever dice matter now: the player's, a cure roll, those drawn from the bag, or a pick's answers. -->
<script lang="ts">
  import DicePile from "../pieces/DicePile.svelte";
  import type { DiceUiState } from "../ui-state.svelte";
  import Actions from "./Actions.svelte";
  import Answers from "./Answers.svelte";
  import CureRoll from "./CureRoll.svelte";
  import PlayerDice from "./PlayerDice.svelte";
  import Reroll from "./Reroll.svelte";

  const { ui }: { ui: DiceUiState } = $props();
  const { session, view } = $derived(ui);

  const picking = $derived(view.prompt?.kind === "pick" && ui.withVerb("pick").length > 0);
  let tray: HTMLElement;
  let focused = false;

  // A button that has done its work goes away, and must not take the keyboard's place with it.
  $effect(() => {
    if (!session.moves.length || !focused || document.activeElement !== document.body) return;
    tray.querySelector<HTMLElement>("[data-move^=pick], [data-move=roll], [data-slot]:enabled")?.focus();
  });
</script>

<svelte:document onkeydown={() => (focused = true)} onpointerdown={() => (focused = false)} />

<section aria-label={session.t("dice-tray")} style:--seat="var(--seat-{view.turn})" bind:this={tray}>
  <div class="dice" data-place="drawn">
    {#if view.phase === "infect"}
      <div class="drawn"><DicePile {ui} place="drawn" most={5} /></div>
      {#if ui.total("drawn")}
        <em>{session.t("dice-drawn")}</em>
      {/if}
    {:else if view.cure_roll}
      <CureRoll {ui} roll={view.cure_roll} />
    {:else}
      <PlayerDice {ui} />
    {/if}
  </div>
  <div class="controls">
    <Reroll {ui} hidden={picking} />
    {#if picking}
      <Answers {ui} />
    {:else if !session.readOnly}
      <Actions {ui} />
    {/if}
  </div>
</section>

<style>
  section {
    --die-size: 54px;
    display: flex;
    grid-area: tray;
    gap: 4px 16px;
    align-items: center;
    min-height: 94px;
    padding: 0 12px 0 0;
    border-top: 1px solid var(--brass-dark);
    background: var(--paper);
  }
  .dice,
  .drawn,
  .controls {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  /* A wooden tray lined with felt. */
  .dice {
    flex: none;
    align-self: stretch;
    justify-content: center;
    min-width: 372px;
    padding: 0 10px;
    border: 6px solid;
    border-color: #8a5c35 #6d4526 #54341c #7a4f2c;
    background: light-dark(#5b2a26, #341816);
    box-shadow:
      inset 0 0 0 1px var(--brass),
      inset 0 4px 12px #000a;
    color: var(--on-baize);
  }
  .drawn {
    font-size: calc(var(--die-size) * 0.8);
  }
  em {
    font: italic 1.1rem / 1 var(--serif);
  }
  .controls {
    flex: 1;
    min-width: 0;
  }
  @media (max-width: 1100px), (max-height: 560px) {
    section {
      --die-size: 44px;
      flex-direction: column;
      justify-content: center;
      min-height: 128px;
      padding: 0 0 4px;
    }
    .dice {
      justify-content: center;
      width: 100%;
      min-width: 0;
      height: 77px;
      padding: 0;
      border-width: 4px;
    }
    .controls {
      flex: none;
      gap: 5px;
      width: 100%;
      min-height: 46px;
      padding: 0 8px;
    }
  }
  /* Where there is room, the tray and a slip of paper lie on the cloth. */
  @media (min-width: 1101px) and (min-height: 561px) {
    section {
      gap: 10px;
      min-height: 100px;
      padding: 0 7px 7px 10px;
      border: 0;
      background: none;
    }
    .dice,
    .controls {
      border-radius: 5px;
    }
    .controls {
      min-height: 72px;
      padding: 4px 12px;
      border: 3px double var(--rule-strong);
      background: var(--paper-raised);
      box-shadow: 2px 4px 8px #0006;
    }
  }
</style>
