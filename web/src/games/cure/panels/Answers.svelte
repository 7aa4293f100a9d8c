<!-- A pick's answers. Most can be clicked on the table as well; a die on the map only there. -->
<script lang="ts">
  import Pawn from "../../cities/players/Pawn.svelte";
  import Die from "../pieces/Die.svelte";
  import Face from "../pieces/Face.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui }: { ui: DiceUiState } = $props();
  const { session, view } = $derived(ui);
  const of = $derived(view.prompt?.of);
</script>

{#if of === "die"}
  <p class="soft">{session.t("dice-help-pick")}</p>
{:else}
  <div>
    {#each ui.withVerb("pick") as move (move)}
      {const answer = $derived(move.slice("pick ".length))}
      <button type="button" class="btn" data-move={move} onclick={() => ui.play(move)}>
        <span class="piece">
          {#if of === "face"}
            <Face face={answer} />
          {:else if of === "colour"}
            <Die colour={answer} />
          {:else if of === "pips"}
            <Die colour={view.cure_roll?.colour ?? ""} pips={Number(answer)} />
          {:else if of === "seat"}
            <Pawn seat={Number(answer)} />
          {/if}
        </span>
        <span>{session.moveText(move)} <small>{ui.oddsText(move)}</small></span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  p {
    font: italic 1.1rem var(--serif);
  }
  .btn {
    min-height: 36px;
    padding: 0 0.6em 0 0.4em;
    border-color: var(--accent);
    text-align: left;
  }
  .piece {
    display: flex;
    font-size: 26px;
  }
  small {
    display: block;
    color: var(--good);
    font-size: 0.875rem;
  }
  @media (max-width: 760px), (max-height: 560px) {
    div,
    p {
      flex: 1;
      justify-content: center;
      text-align: center;
    }
    .btn {
      min-height: 44px;
    }
  }
</style>
