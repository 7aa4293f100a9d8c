<!-- The current player's dice. A click selects one, or answers a pick that asks for a die. -->
<script lang="ts">
  import { without } from "../facts";
  import Face from "../pieces/Face.svelte";
  import SolidDie from "../pieces/SolidDie.svelte";
  import StepBadge from "../pieces/StepBadge.svelte";
  import { BIOHAZARD } from "../types";
  import type { DiceUiState } from "../ui-state.svelte";
  import { faceName } from "../words";

  const { ui }: { ui: DiceUiState } = $props();
  const { session, view, slots } = $derived(ui);

  const { count, faces } = $derived(session.board.role_dice[view.players[view.turn].role]);
  const time = $derived(session.beat?.time ?? 0);
  const locked = $derived(
    view.players
      .flatMap(({ samples }) => Object.values(samples).flat())
      .filter((owner) => owner === view.turn).length,
  );
  /** A die under a sample taken this turn keeps its slot. */
  const lockedBefore = $derived(Math.min(locked, count - slots.length));
  const asksDie = $derived(view.prompt?.of === "face" && view.prompt.step !== "dice-change-face");

  function caption(face: string): string {
    if (session.has(`dice-short-${face}`)) return session.t(`dice-short-${face}`);
    return face.split("/").map(faceName).join("/\n");
  }

  function press(index: number, face: string): void {
    if (asksDie) ui.play(`pick ${face}`, index);
    else if (ui.selected.includes(index)) ui.selected = ui.selected.filter((other) => other !== index);
    else ui.selected = [...ui.selected, index];
  }
</script>

{#snippet die(face: string, index: number)}
  <!-- A biohazard that was not rolled lies out of sight, where it alarms nobody. -->
  {const sides = $derived([face, ...without(faces, [face, BIOHAZARD]), BIOHAZARD])}
  <span class="die">
    <SolidDie time={face ? time : 0} {index} dropped>
      {#snippet side(number)}
        <Face face={sides[number % sides.length]} />
      {/snippet}
    </SolidDie>
  </span>
{/snippet}

<div class={["hand", { many: count > 6 }]}>
  {#each slots as slot, index (index)}
    {const { face, spent, turned } = $derived(slot)}
    {const open = $derived(ui.usable(slot) && session.can(`${asksDie ? "pick" : "reroll"} ${face}`))}
    <button
      type="button"
      class={{ spent, asked: asksDie && open }}
      disabled={!open}
      aria-pressed={asksDie ? undefined : ui.selected.includes(index)}
      title={spent ? session.t("dice-die-spent", { face: faceName(face) }) : faceName(face)}
      data-slot={index}
      data-face={face}
      onclick={() => press(index, face)}
    >
      {#key turned}
        {@render die(face, index)}
      {/key}
      <span class="name">{caption(face)}</span>
      {#if index === slots.findIndex((other) => other.face === face && !other.spent)}
        <StepBadge {ui} target="face:{face}" />
      {/if}
    </button>
  {/each}
  {#each { length: view.dice ? 0 : count - locked } as _}
    <button
      type="button"
      tabindex="-1"
      disabled={!session.can("roll")}
      aria-label={session.t("dice-die-unrolled")}
      onclick={() => ui.play("roll")}
    >
      {@render die("", 0)}
    </button>
  {/each}
  {#each { length: lockedBefore } as _}
    {const label = $derived(session.t("dice-die-locked"))}
    <span class="die locked" role="img" aria-label={label} title={label}><Face face="locked" /></span>
  {/each}
</div>

<style>
  .hand {
    --slot: calc(var(--die-size) + 14px);
    display: flex;
    align-items: start;
    height: calc(var(--die-size) + 27px);
    padding-top: 6px;
  }
  button,
  .locked {
    --corner: -4px;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 3px;
    align-items: center;
    width: var(--slot);
    padding: 0;
    border: 0;
    background: none;
  }
  button:disabled {
    cursor: default;
  }
  .die {
    --die: var(--ivory);
    border-radius: 0.2em;
    font-size: var(--die-size);
    transition:
      translate 0.12s,
      scale 0.2s,
      opacity 0.2s;
  }
  .name {
    color: var(--on-baize);
    font-size: 0.84rem;
    line-height: 0.85;
    white-space: pre;
  }
  button:enabled:hover .die {
    translate: 0 -2px;
  }
  .asked .die,
  button[aria-pressed="true"] .die {
    outline: 3px solid var(--brass);
    outline-offset: 2px;
    translate: 0 -3px;
  }
  .spent .die {
    opacity: 0.3;
    scale: 0.8;
  }
  .spent .name {
    visibility: hidden;
  }
  @media (max-width: 760px), (max-height: 560px) {
    .many {
      --slot: min(53px, 12.4vw + 4px);
    }
    .name {
      font-size: 0.8rem;
    }
  }
</style>
