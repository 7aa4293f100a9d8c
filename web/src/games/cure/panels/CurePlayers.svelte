<script lang="ts">
  import { list, percent } from "$lib/text/i18n.svelte";
  import Pawn from "../../cities/players/Pawn.svelte";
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
</script>

<div class="players">
  {#each view.players as { role, region, samples, helicopter }, seat (seat)}
    {const name = $derived(session.seatName(seat))}
    {const title = $derived(session.name("role", role))}
    {const { count, faces } = $derived(session.board.role_dice[role])}
    {const free = $derived(count - owners.filter((owner) => owner === seat).length)}
    {const freeText = $derived(session.t("dice-free", { count: free, total: count }))}
    {const facesText = $derived(session.t("dice-faces", { faces: list(faces.map(faceName)) }))}
    {const moves = $derived(ui.at(`seat:${seat}`))}
    <section
      class={{ current: seat === view.turn && !view.outcome }}
      aria-label={name}
      data-seat={seat}
      style:--seat="var(--seat-{seat})"
    >
      <header>
        <h2>
          <button
            type="button"
            title={facesText}
            data-rules={moves.length ? undefined : `role-${role}`}
            onclick={(event) => moves.length && ui.press(event.currentTarget, { title, moves })}
            onpointerenter={() => (session.highlight = String(region))}
            onpointerleave={() => (session.highlight = null)}
          >
            <Pawn {seat} />{name}
          </button>
        </h2>
        <span class="free" role="img" aria-label={freeText} title={freeText}>
          {#each { length: count } as _, index}
            <i class={{ locked: index >= free }}></i>
          {/each}
        </span>
      </header>
      <p>
        {#if title !== name}
          <b>{title}.</b>
        {/if}
        {session.t(`role-${role}-power`)}
      </p>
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
        <span class="sides" role="img" aria-label={facesText} title={facesText}>
          {#each faces as face}
            <Face {face} />
          {/each}
        </span>
        {#if helicopter}
          {const saved = $derived(session.t("dice-has-helicopter"))}
          <span class="saved" role="img" aria-label={saved} title={saved}><Face face="helicopter" /></span>
        {/if}
      </div>
    </section>
  {/each}
</div>

<style>
  .players {
    display: grid;
    grid-area: players;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1px;
    border-top: 1px solid var(--rule);
    background: var(--rule);
  }
  section {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    min-height: 116px;
    padding: 4px 8px 6px 10px;
    background: var(--paper);
  }
  .current {
    background: var(--paper-raised);
    box-shadow: inset 0 3px 0 var(--seat);
  }
  header,
  button,
  .free,
  .samples {
    display: flex;
    align-items: center;
  }
  header {
    gap: 4px;
    justify-content: space-between;
  }
  h2 {
    min-width: 0;
    font-size: 1.05rem;
  }
  h2 button {
    gap: 4px;
    min-height: 27px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--seat);
    line-height: 0.95;
    text-align: left;
    overflow-wrap: anywhere;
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
  p {
    flex: 1;
    margin-bottom: 3px;
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.05;
  }
  .samples {
    flex-wrap: wrap;
    gap: 4px;
    min-height: 33px;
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
  @container (width < 360px) {
    .sides {
      font-size: 17px;
    }
    .sample ~ .sides {
      display: none;
    }
  }
  @container (width < 235px) {
    .sides {
      display: none;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    .players {
      grid-auto-flow: row;
    }
    section {
      min-height: 0;
    }
    p {
      font-size: 0.95rem;
    }
  }
  @media (pointer: coarse), (max-width: 760px) {
    h2 button,
    .sample {
      justify-content: center;
      min-width: 44px;
      min-height: 44px;
    }
  }
</style>
