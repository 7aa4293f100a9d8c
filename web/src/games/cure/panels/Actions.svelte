<!-- The moves that have no place on the ring. Give and Cure always stay, and say why when they cannot be used. -->
<script lang="ts">
  import Flask from "@lucide/svelte/icons/flask-conical";
  import HandHelping from "@lucide/svelte/icons/hand-helping";
  import Helicopter from "@lucide/svelte/icons/helicopter";
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import Shield from "@lucide/svelte/icons/shield";
  import { list, percent } from "$lib/text/i18n.svelte";
  import StepBadge from "../pieces/StepBadge.svelte";
  import type { DiceUiState, MenuContent } from "../ui-state.svelte";

  const { ui }: { ui: DiceUiState } = $props();
  const { session, view } = $derived(ui);

  const ICONS = {
    unlock: LockOpen,
    contain: Shield,
    save: Helicopter,
    lift: Helicopter,
    give: HandHelping,
    cure: Flask,
  };
  const best = $derived(
    Math.max(0, ...ui.withVerb("cure").map((move) => ui.cureChance(view.turn, move.slice(5)) ?? 0)),
  );

  /** The helicopter asks where from, and then where to. */
  function contentOf(verb: string, title: string, moves: string[]): MenuContent {
    const origin = (move: string): string => move.split(" ")[1];
    const origins = verb === "lift" ? [...new Set(moves.map(origin))].sort() : [];
    if (origins.length < 2) return { title, moves, notes: moves.length ? [] : ui.why(verb) };
    const branches = origins.map((id) => {
      const names = view.players.flatMap(({ region }, seat) =>
        `${region}` === id ? session.seatName(seat) : [],
      );
      return {
        title: session.t("dice-lift-origin", { region: session.name("region", id), names: list(names) }),
        moves: moves.filter((move) => origin(move) === id),
      };
    });
    return { title, moves: [], branches, notes: [session.t("dice-lift-which")] };
  }
</script>

<div>
  {#each Object.entries(ICONS) as [verb, Icon] (verb)}
    {const moves = $derived(ui.withVerb(verb))}
    {const title = $derived(session.t(`dice-action-${verb}`))}
    {#if moves.length || verb === "give" || verb === "cure"}
      <button
        type="button"
        class={["btn", { idle: !moves.length, rated: verb === "cure" && best }]}
        data-action={verb}
        data-moves={moves.map((move) => `[${move}]`).join("")}
        onclick={(event) => ui.press(event.currentTarget, contentOf(verb, title, moves))}
      >
        <Icon size={17} />
        <span>{title}</span>
        {#if verb === "cure" && best}
          <b>{percent(best)}</b>
        {/if}
        <StepBadge {ui} target={verb} />
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 5px;
    margin-left: auto;
  }
  .btn {
    position: relative;
    padding: 0 0.65em;
    white-space: nowrap;
  }
  .idle {
    border-color: var(--rule);
    background: none;
    color: var(--ink-soft);
    font-weight: 500;
  }
  b {
    color: var(--good);
  }
  @media (max-width: 760px), (max-height: 560px) {
    div {
      gap: 3px;
      overflow-x: auto;
    }
    .btn {
      --corner: 0;
      flex: none;
      flex-flow: column wrap;
      gap: 1px;
      padding: 0 4px;
      font-size: 0.85rem;
    }
    .rated > :global(svg) {
      display: none;
    }
  }
</style>
