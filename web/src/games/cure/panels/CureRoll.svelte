<script lang="ts">
  import Die from "../pieces/Die.svelte";
  import type { CureView } from "../types";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui, roll }: { ui: DiceUiState; roll: NonNullable<CureView["cure_roll"]> } = $props();
  const { session, view } = $derived(ui);
  const bonus = $derived(session.board.cure_bonus[view.players[view.turn].role]);
</script>

{#key roll.pips.join()}
  <div class={{ many: roll.pips.length > 5 }} role="img" aria-label={roll.pips.join(", ")}>
    {#each roll.pips as pips, index}
      <span style:animation-delay="{index * 130}ms"><Die colour={roll.colour} {pips} /></span>
    {/each}
  </div>
  <p class={{ cured: view.cured.includes(roll.colour) }}>
    <strong
      >{session.t("dice-cure-total", { total: roll.total, target: session.board.limits.cure_total })}</strong
    >
    {#if bonus}
      {session.t("dice-cure-bonus", { bonus })}
    {/if}
  </p>
{/key}

<style>
  div {
    display: flex;
    gap: 0.12em;
    font-size: var(--die);
  }
  .many {
    font-size: calc(var(--die) * 0.62);
  }
  span {
    animation: land 0.45s ease-out backwards;
  }
  p {
    padding: 0 6px;
    color: var(--danger);
    line-height: 1;
    animation: tell 0.9s step-end;
  }
  .cured {
    color: var(--good);
  }
  strong {
    display: block;
    font: 600 1.5rem / 1.1 var(--serif);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-40px) rotate(-340deg);
    }
  }
  @keyframes tell {
    from {
      opacity: 0;
    }
  }
</style>
