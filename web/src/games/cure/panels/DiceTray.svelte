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
        <em class="soft">{session.t("dice-drawn")}</em>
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
    --die: 50px;
    display: flex;
    grid-area: tray;
    gap: 4px 16px;
    align-items: center;
    min-height: 86px;
    padding: 4px 12px;
    border-top: 1px solid var(--rule-strong);
  }
  .dice,
  .drawn,
  .controls {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .dice {
    flex: none;
  }
  .drawn {
    font-size: calc(var(--die) * 0.8);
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
      --die: 44px;
      flex-direction: column;
      justify-content: center;
      min-height: 128px;
      padding: 4px 8px;
    }
    .dice {
      justify-content: center;
      width: 100%;
      height: 71px;
    }
    .controls {
      flex: none;
      gap: 5px;
      width: 100%;
      min-height: 46px;
    }
  }
</style>
