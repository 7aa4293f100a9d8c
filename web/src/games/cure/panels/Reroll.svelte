<!-- Roll, and re-roll: the selected dice go one after another, wait at a window, and stop at an epidemic. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { untrack } from "svelte";
  import { percent } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import StepBadge from "../pieces/StepBadge.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui, hidden }: { ui: DiceUiState; hidden: boolean } = $props();
  const { session, view, slots } = $derived(ui);

  let queue = $state.raw<number[]>([]);
  let sending = $state(false);
  let epidemicsBefore = 0;

  const epidemics = (): number => session.log.filter(({ fact }) => fact.kind === "epidemic").length;
  const usable = $derived([...slots.keys()].filter((index) => ui.usable(slots[index])));
  const chosen = $derived(ui.selected.length ? ui.selected : usable);
  const rolling = $derived(session.can("roll"));
  // It stays while a move is played out, or it would blink at each one.
  const mine = $derived(session.animating && session.controls(view.turn) && view.phase === "actions");
  const offered = $derived(rolling || ui.withVerb("reroll").length > 0 || (mine && usable.length > 0));
  const odds = $derived(rolling ? ui.odds?.rolls.at(-1) : ui.odds?.rolls[chosen.length]);

  function start(): void {
    epidemicsBefore = epidemics();
    queue = [...chosen].sort((a, b) => a - b);
  }

  async function next(): Promise<void> {
    const [slot, ...rest] = queue;
    const stopped = epidemics() > epidemicsBefore;
    if (stopped) toast(session.t("dice-reroll-stopped"));
    const going = !stopped && ui.usable(slots[slot]);
    queue = going ? rest : [];
    sending = true;
    if (going && !(await ui.play(`reroll ${slots[slot].face}`, slot))) queue = [];
    sending = false;
  }

  $effect(() => {
    if (!queue.length || sending || session.busy || session.animating) return;
    if (view.outcome) queue = [];
    else if (view.prompt?.kind === "actions") untrack(next);
  });
</script>

{#if hidden}
  <!-- A pick has the room, and the queue waits. -->
{:else if queue.length}
  <button type="button" class="btn" onclick={() => (queue = [])}>{session.t("dice-reroll-stop")}</button>
{:else if offered}
  <button
    type="button"
    class={["btn", { primary: rolling || ui.selected.length }]}
    data-key={rolling ? "main" : null}
    data-move={rolling ? "roll" : null}
    data-reroll={rolling ? null : chosen.length}
    disabled={session.animating}
    aria-describedby="dice-odds"
    onclick={() => (rolling ? ui.play("roll") : start())}
  >
    <Dices size={19} />
    {rolling ? session.t("dice-roll") : session.t("dice-reroll", { count: ui.selected.length })}
    <StepBadge {ui} target="roll" />
  </button>
  <p id="dice-odds">
    {#if odds}
      <span>{session.t("dice-odds-biohazard", { chance: percent(odds.biohazard) })}</span>
      <!-- An epidemic that is sure to lose the game is told as the defeat that it is. -->
      {#if !odds.defeat || odds.epidemic > odds.defeat + 1e-6}
        <span class={{ grave: odds.epidemic }}
          >{session.t("dice-odds-epidemic", { chance: percent(odds.epidemic) })}</span
        >
      {/if}
      {#if odds.defeat}
        <span class="grave">{session.t("dice-odds-defeat", { chance: percent(odds.defeat) })}</span>
      {/if}
    {/if}
  </p>
  <p class="help">
    {#if view.spare_treats}
      <b>{session.t("dice-spare", { count: view.spare_treats })}</b>
    {:else if !rolling}
      <em class="soft">{session.t("dice-help-select")}</em>
    {/if}
  </p>
{/if}

<style>
  .btn {
    position: relative;
    flex: none;
    min-width: 8rem;
    min-height: 46px;
    font-size: 1.05rem;
  }
  p {
    font-size: 0.95rem;
    line-height: 1.1;
  }
  span {
    display: block;
    white-space: nowrap;
  }
  .grave {
    color: var(--danger);
    font-weight: 700;
  }
  .help {
    flex: 1;
    container-type: inline-size;
    padding-left: 8px;
  }
  em {
    display: block;
    font: italic 0.92rem / 1.1 var(--serif);
  }
  @container (width < 170px) {
    em {
      display: none;
    }
  }
  b {
    color: var(--good);
    font: 700 1.05rem var(--sans);
  }
  @media (max-width: 760px), (max-height: 560px) {
    .btn {
      min-width: 0;
      padding: 0 0.55em;
      font-size: 1rem;
    }
    .btn > :global(svg),
    .help {
      display: none;
    }
    p {
      font-size: 0.875rem;
    }
  }
</style>
