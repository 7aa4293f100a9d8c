<!-- The CDC, and the events that its dice buy. -->
<script lang="ts">
  import { list } from "$lib/text/i18n.svelte";
  import RulesTab from "$lib/ui/RulesTab.svelte";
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

<section class={{ brief }} aria-label={session.t("dice-events")}>
  <div class="cdc" data-place="cdc" title={session.t("dice-cdc-help")}>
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
    <p class="soft">{session.t("dice-no-events")}</p>
  {/each}
  {#if !brief}
    {#each inForce as event (event)}
      <p class="force">{session.t("dice-in-force", { event: session.name("event", event) })}</p>
    {/each}
    {#if view.events.length}
      <button type="button" class="btn quiet small deck" onclick={(event) => showDeck(event.currentTarget)}>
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
    border-right: 1px solid var(--rule-strong);
  }
  .caption b {
    color: var(--ink);
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    align-items: center;
    min-height: 44px;
    margin-top: 5px;
    padding: 4px 6px;
    border: 1px dashed var(--rule-strong);
    border-radius: var(--radius);
    font-size: 24px;
  }
  .slot {
    position: relative;
    display: grid;
    flex: 0 1 7rem;
    min-height: min-content;
  }
  .card {
    --corner: -6px;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 5px;
    padding: 9px 11px;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
    box-shadow:
      inset 0 0 0 3px var(--paper-raised),
      inset 0 0 0 4px var(--rule);
    text-align: left;
    animation: turn 0.3s;
  }
  .open {
    --card: light-dark(var(--accent), #2a5a48);
    border-color: var(--accent);
    background: var(--card);
    box-shadow:
      inset 0 0 0 3px var(--card),
      inset 0 0 0 4px #fff5,
      var(--shadow);
    color: #f8f9f0;
  }
  .head {
    display: flex;
    gap: 6px;
    justify-content: space-between;
  }
  strong {
    font: 600 1.08rem / 1.05 var(--serif);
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
    font-size: 0.95rem;
    line-height: 1.1;
  }
  .force {
    color: var(--good);
    font-weight: 700;
    line-height: 1;
  }
  .deck {
    flex: none;
    margin-top: auto;
    color: var(--ink-soft);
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
  .brief .card {
    justify-content: center;
    min-width: 0;
    height: 44px;
    padding: 0 5px 0 6px;
    box-shadow: none;
  }
  .brief .head {
    gap: 2px;
    align-items: center;
  }
  .brief strong {
    font-size: 0.875rem;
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
  @media (max-width: 760px), (max-height: 560px) {
    section {
      border: 0;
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
