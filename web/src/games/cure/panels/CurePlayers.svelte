<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { list, percent } from "$lib/text/i18n.svelte";
  import Seats from "../../cities/players/Seats.svelte";
  import Die from "../pieces/Die.svelte";
  import Face from "../pieces/Face.svelte";
  import StepBadge from "../pieces/StepBadge.svelte";
  import type { DiceUiState } from "../ui-state.svelte";
  import { faceName } from "../words";

  const { ui }: { ui: DiceUiState } = $props();
  const { session, view } = $derived(ui);

  const owners = $derived(view.players.flatMap(({ samples }) => Object.values(samples).flat()));

  function pressSamples(anchor: Element, seat: number, colour: string, title: string): void {
    const names = list([...new Set(view.players[seat].samples[colour])].map(session.seatName));
    const more = ui.cureChance(seat, colour, 1);
    const notes = [
      session.t("dice-samples-lock", { names }),
      more !== undefined && session.t("dice-odds-more", { chance: percent(more) }),
    ];
    ui.press(anchor, { title, moves: ui.at(`samples-${seat}:${colour}`), notes });
  }

  const diceOf = (seat: number) => session.board.role_dice[view.players[seat].role];
  const facesText = (seat: number): string =>
    session.t("dice-faces", { faces: list(diceOf(seat).faces.map(faceName)) });

  function button(seat: number): HTMLButtonAttributes {
    const [moves, { role }] = [ui.at(`seat:${seat}`), view.players[seat]];
    return {
      title: facesText(seat),
      "data-rules": moves.length ? undefined : `role-${role}`,
      onclick: (event) =>
        moves.length && ui.press(event.currentTarget, { title: session.name("role", role), moves }),
    };
  }
</script>

<Seats {session} {view} {button} place={(seat) => String(view.players[seat].region)}>
  {#snippet figures(seat)}
    {const { count } = $derived(diceOf(seat))}
    {const free = $derived(count - owners.filter((owner) => owner === seat).length)}
    {const freeText = $derived(session.t("dice-free", { count: free, total: count }))}
    <span class="free" role="img" aria-label={freeText} title={freeText}>
      {#each { length: count } as _, index}
        <i class={{ locked: index >= free }}></i>
      {/each}
    </span>
  {/snippet}
  {#snippet holdings(seat)}
    {const { samples, helicopter } = $derived(view.players[seat])}
    <div class="samples" data-place="samples-{seat}">
      {#each session.board.colours.filter((colour) => samples[colour]?.length) as colour (colour)}
        {const target = $derived(`samples-${seat}:${colour}`)}
        {const chance = $derived(ui.cureChance(seat, colour))}
        {const label = $derived(
          session.t("dice-samples", {
            count: samples[colour].length,
            colour: session.name("colour", colour),
          }),
        )}
        <button
          type="button"
          class={["sample", { open: ui.invites(target) }]}
          data-target={target}
          onclick={(event) => pressSamples(event.currentTarget, seat, colour, label)}
        >
          <span class="sr-only">{label}</span>
          {#each samples[colour] as owner}
            <span class="stack" style:border-color="var(--seat-{owner})"><Die {colour} /></span>
          {/each}
          {#if chance}
            <b>{percent(chance)}</b>
          {/if}
          <StepBadge {ui} {target} />
        </button>
      {:else}
        <em class="soft">{session.t("dice-no-samples")}</em>
      {/each}
      <span class="sides" role="img" aria-label={facesText(seat)} title={facesText(seat)}>
        {#each diceOf(seat).faces as face}
          <Face {face} />
        {/each}
      </span>
      {#if helicopter}
        {const saved = $derived(session.t("dice-has-helicopter"))}
        <span class="saved" role="img" aria-label={saved} title={saved}><Face face="helicopter" /></span>
      {/if}
    </div>
  {/snippet}
</Seats>

<style>
  button,
  .free,
  .samples {
    display: flex;
    align-items: center;
  }
  .free {
    gap: 2px;
  }
  i {
    width: 9px;
    height: 9px;
    border: 1px solid var(--seat);
    border-radius: 2px;
  }
  i:not(.locked) {
    background: var(--seat);
  }
  .samples {
    flex-wrap: wrap;
    gap: 4px;
    min-height: 33px;
    margin-top: auto;
    container-type: inline-size;
  }
  em {
    font-family: var(--serif);
  }
  .sample {
    --corner: -8px;
    position: relative;
    gap: 1px;
    padding: 2px 3px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }
  .open {
    border-color: var(--accent);
  }
  .stack {
    padding-bottom: 1px;
    border-bottom: 4px solid;
    border-radius: 0 0 3px 3px;
    font-size: 22px;
  }
  .sample b {
    padding: 0 1px 0 3px;
    color: var(--good);
  }
  .sides {
    display: flex;
    order: 1;
    gap: 2px;
    margin-left: auto;
    opacity: 0.8;
    font-size: 24px;
  }
  .saved {
    font-size: 30px;
  }
  @container (width < 345px) {
    .sides {
      font-size: 17px;
    }
    .sample ~ .sides {
      display: none;
    }
  }
  @container (width < 220px) {
    .sides {
      display: none;
    }
  }
  @media (pointer: coarse), (max-width: 760px) {
    .sample {
      justify-content: center;
      min-width: 44px;
      min-height: 44px;
    }
  }
</style>
