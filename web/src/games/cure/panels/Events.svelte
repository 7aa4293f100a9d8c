<!-- The CDC, and the events that its dice buy. -->
<script lang="ts">
  import { list } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import RulesTab from "$lib/ui/RulesTab.svelte";
  import CardBack from "../../cities/players/CardBack.svelte";
  import DicePile from "../pieces/DicePile.svelte";
  import StepBadge from "../pieces/StepBadge.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui, brief = false }: { ui: DiceUiState; brief?: boolean } = $props();
  const { session, view } = $derived(ui);

  const funds = $derived(ui.total("cdc"));
  const inForce = $derived([...view.waiting, ...(view.supported.length ? session.board.buyer_events : [])]);
  const names = (events: string[]): string => list(events.map((event) => session.name("event", event)));

  function press(anchor: Element, event: string): void {
    const offered = ui.at(`event:${event}`).sort();
    // Who buys matters only where the event serves its buyer.
    const moves = session.board.buyer_events.includes(event) ? offered : offered.slice(0, 1);
    const notes = [session.t(`event-${event}-effect`), ...(moves.length ? [] : ui.why(`play ${event}`))];
    const content = { title: session.name("event", event), topic: `event-${event}`, moves, notes };
    // A brief card has no room for its text, so its menu shows that first.
    if (brief) ui.menu = { anchor, content };
    else ui.press(anchor, content);
  }

  function showDeck(anchor: Element): void {
    const notes = Object.entries(view.known).map(
      ([part, events]) => events.length > 0 && session.t(`dice-deck-${part}`, { events: names(events) }),
    );
    ui.menu = { anchor, content: { title: session.t("dice-events"), topic: "events", moves: [], notes } };
  }
</script>

<section class={{ brief, "small-pictures": brief }} aria-label={session.t("dice-events")}>
  <div class="cdc" data-place="cdc" title={session.t("dice-cdc-help")}>
    {#if !brief}
      <Engraving kind="thing" id="institute" size={58} />
    {/if}
    <h2 class="caption" data-rules="events">{session.t("dice-cdc")} <b>{funds}</b></h2>
    {#if !brief}
      <div class="dice"><DicePile {ui} place="cdc" most={1} /></div>
    {/if}
  </div>
  {#each view.events as event (event)}
    {const cost = $derived(session.board.event_costs[event])}
    {const moves = $derived(ui.at(`event:${event}`))}
    <div class="slot">
      <button
        type="button"
        class={["card", { open: moves.length }]}
        data-target="event:{event}"
        data-moves={moves.map((move) => `[${move}]`).join("")}
        onclick={({ currentTarget }) => press(currentTarget, event)}
      >
        <span class="picture"><Engraving kind="event" id={event} /></span>
        <span class="head">
          <strong>{session.name("event", event)}</strong>
          <span class="cost" role="img" aria-label={session.t("dice-event-cost", { cost })}>
            {#each { length: cost } as _, index}
              <i class={{ paid: index < funds }}></i>
            {/each}
          </span>
        </span>
        {#if !brief}
          <span class="effect">{session.t(`event-${event}-effect`)}</span>
        {/if}
        <StepBadge {ui} target="event:{event}" />
      </button>
      <RulesTab topic="event-{event}" />
    </div>
  {:else}
    <p>{session.t("dice-no-events")}</p>
  {/each}
  {#if !brief}
    {#each inForce as event (event)}
      <p class="force">{session.t("dice-in-force", { event: session.name("event", event) })}</p>
    {/each}
    {#if view.events.length}
      <button type="button" class="deck" onclick={(event) => showDeck(event.currentTarget)}>
        <span><CardBack deck="player" /></span>
        {session.t("dice-deck", { count: view.event_deck })}
      </button>
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    grid-area: events;
    flex-direction: column;
    gap: 8px;
    padding: 9px 10px 6px;
    overflow-y: auto;
    color: var(--on-baize);
  }
  .caption {
    color: inherit;
  }
  .cdc {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 8px;
  }
  .cdc > :global(.engraving) {
    grid-row: span 2;
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-items: center;
    min-height: 40px;
    padding: 3px 4px;
    border: 1px solid var(--brass);
    border-radius: 8px;
    box-shadow: inset 1px 2px 6px #0007;
    font-size: 22px;
  }
  .slot {
    position: relative;
    display: grid;
    flex: 0 1 9rem;
    min-height: min-content;
  }
  .card {
    --corner: -6px;
    --picture: clamp(40px, min(4.6vw, 7.6dvh), 96px);
    position: relative;
    display: grid;
    grid-template: auto 1fr / auto minmax(min-content, 1fr);
    gap: 4px 7px;
    align-items: center;
    padding: 7px 8px;
    border: 1px solid var(--rule-strong);
    border-radius: 7px;
    outline-color: var(--brass);
    background: var(--paper-raised);
    box-shadow:
      inset 0 0 0 3px var(--paper-raised),
      inset 0 0 0 4px var(--rule),
      2px 4px 8px #0006;
    color: var(--ink);
    text-align: left;
    animation: turn 0.3s;
  }
  .open {
    border-color: var(--brass-dark);
    background: light-dark(#fdf0c4, #3b3a22);
    box-shadow:
      0 0 0 3px var(--brass),
      2px 4px 10px 2px #0006;
  }
  .head {
    display: grid;
    gap: 3px;
  }
  strong {
    font: 600 clamp(0.92rem, 1.27vw, 1.2rem) / 1 var(--serif);
  }
  .cost {
    display: flex;
    gap: 2px;
    padding-top: 2px;
  }
  i {
    width: 13px;
    height: 13px;
    background: currentColor;
    clip-path: polygon(
      33% 0,
      67% 0,
      67% 33%,
      100% 33%,
      100% 67%,
      67% 67%,
      67% 100%,
      33% 100%,
      33% 67%,
      0 67%,
      0 33%,
      33% 33%
    );
    opacity: 0.35;
  }
  .paid {
    opacity: 1;
  }
  .effect {
    grid-column: span 2;
    font-size: 0.9rem;
    line-height: 1;
  }
  .force {
    font-weight: 700;
    line-height: 1;
  }
  .deck {
    display: flex;
    flex: none;
    gap: 10px;
    align-items: center;
    min-height: 44px;
    padding: 0;
    border: 0;
    outline-color: var(--brass);
    background: none;
    color: inherit;
    font: italic 500 1rem / 1 var(--serif);
    text-align: left;
  }
  .deck span {
    flex: none;
    width: 54px;
    height: 38px;
    border-radius: 4px;
    box-shadow:
      1px 1px 0 var(--ivory),
      2px 3px 4px #0008;
  }
  .brief {
    flex-direction: row;
    gap: 4px;
    align-items: center;
    height: 50px;
    padding: 0 8px 6px;
    overflow: visible;
  }
  .brief .caption b {
    display: block;
    font-size: 1.05rem;
    text-align: center;
  }
  .brief .slot {
    flex: 1;
    min-width: 0;
  }
  .brief .cdc {
    display: block;
  }
  .brief .card {
    --picture: 22px;
    display: flex;
    gap: 3px;
    min-width: 0;
    height: 44px;
    padding: 0 3px;
    box-shadow: none;
  }
  .brief .open {
    box-shadow: 0 0 0 2px var(--brass);
  }
  /* The names need all the room on a narrow phone. */
  @media (max-width: 440px), (max-height: 560px) {
    .brief .picture {
      display: none;
    }
  }
  .brief .head {
    display: flex;
    flex: 1;
    justify-content: space-between;
    gap: 2px;
    align-items: center;
  }
  .brief strong {
    font-size: 0.8rem;
    line-height: 0.95;
  }
  .brief .cost {
    flex-direction: column;
    padding: 0;
  }
  .brief i {
    width: 10px;
    height: 10px;
  }
  @media (min-width: 761px) and (max-width: 1250px) {
    .card {
      --picture: 32px;
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    section {
      color: var(--ink);
    }
    .slot {
      flex-basis: auto;
    }
  }
  @keyframes turn {
    from {
      scale: 1 0;
    }
  }
</style>
