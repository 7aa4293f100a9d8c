<script lang="ts">
  import RolledDie from "../pieces/RolledDie.svelte";
  import type { CureView } from "../types";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui, roll }: { ui: DiceUiState; roll: NonNullable<CureView["cure_roll"]> } = $props();
  const { session, view } = $derived(ui);
  const rolling = $derived(session.fact?.kind === "cure-rolled");
  const time = $derived(rolling ? (session.beat?.time ?? 0) * 0.7 : 0);
  const bonus = $derived(session.board.cure_bonus[view.players[view.turn].role]);
</script>

{#key roll.pips.join()}
  <div class={{ many: roll.pips.length > 5 }} role="img" aria-label={roll.pips.join(", ")}>
    {#each roll.pips as pips, index}
      <RolledDie box={session.board} colour={roll.colour} {pips} {index} {time} dropped />
    {/each}
  </div>
  <p class={{ rolling, cured: view.cured.includes(roll.colour) }}>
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
    font-size: var(--die-size);
  }
  .many {
    font-size: calc(var(--die-size) * 0.62);
  }
  p {
    padding: 4px 8px;
    border-radius: 3px;
    background: var(--paper-raised);
    color: var(--danger);
    line-height: 1;
  }
  .rolling {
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
  @keyframes tell {
    from {
      opacity: 0;
    }
  }
</style>
