<script lang="ts">
  import type { Session } from "$lib/session/types";

  let { session }: { session: Pick<Session, "moves" | "play" | "moveText" | "highlight"> } = $props();
</script>

<div class="picks">
  {#each session.moves.filter((move) => move.startsWith("pick ")) as move (move)}
    <button
      type="button"
      class="btn small"
      data-move={move}
      onclick={() => session.play(move)}
      onpointerenter={() => (session.highlight = move.slice("pick ".length).split(":")[0])}
      onpointerleave={() => (session.highlight = null)}
    >
      {session.moveText(move)}
    </button>
  {/each}
</div>

<style>
  .picks {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
