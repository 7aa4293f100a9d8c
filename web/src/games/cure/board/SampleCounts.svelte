<!-- Everyone's samples at a glance, in the ring's corners, where the players' cards are out of sight. -->
<script lang="ts">
  import Pawn from "../../cities/players/Pawn.svelte";
  import Die from "../pieces/Die.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui, narrow }: { ui: DiceUiState; narrow: boolean } = $props();
</script>

{#each { length: 4 } as _, corner}
  <div class={{ narrow, right: corner % 2, low: corner > 1 }} aria-hidden="true">
    {#each [corner, corner + 4].filter((seat) => ui.view.players[seat]) as seat (seat)}
      {const colours = $derived(ui.session.board.colours.filter((colour) => ui.held(seat, colour)))}
      <p data-place="samples-{seat}">
        {#if colours.length}
          <Pawn {seat} />
        {/if}
        {#each colours as colour (colour)}
          <span><Die {colour} />{ui.held(seat, colour)}</span>
        {/each}
      </p>
    {/each}
  </div>
{/each}

<style>
  div {
    position: absolute;
    top: 4px;
    left: 4px;
    max-width: 31%;
  }
  .narrow {
    max-width: 17%;
  }
  .right p {
    justify-content: end;
  }
  .right {
    right: 6px;
    left: auto;
  }
  .low {
    top: auto;
    bottom: 4px;
  }
  p,
  span {
    display: flex;
    gap: 0 2px;
    align-items: center;
    font-weight: 700;
  }
  p {
    flex-wrap: wrap;
    column-gap: 4px;
  }
</style>
