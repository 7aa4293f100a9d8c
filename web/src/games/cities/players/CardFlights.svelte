<!-- A card on its way between a deck, a hand and the discards. -->
<script lang="ts">
  import { phone } from "$lib/browser/media";
  import type { Fact } from "$lib/session/types";
  import { settings } from "$lib/settings.svelte";
  import { centreOf } from "$lib/table/flights";
  import type { MapUiState } from "../ui-state.svelte";
  import CardBack from "./CardBack.svelte";
  import CardFace from "./CardFace.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session } = $derived(ui);

  /** Each end is a list of selectors, of which the first in sight counts. */
  interface Flight {
    fact: Fact;
    card?: string;
    /** Whose back it shows as it leaves. */
    deck?: string;
    from: string[];
    to: string[];
  }

  const hand = (seat: unknown, card?: string): string[] =>
    [`[data-card="${CSS.escape(card ?? "")}"]`, ""].map((part) => `[data-hand="${seat}"] ${part}`);
  const pile = (deck: string, part: string): string[] => [`[data-pile="${deck}"] .${part}`];

  function flightOf(fact: Fact): Flight | undefined {
    const card = (fact.card ?? fact.event ?? fact.city ?? undefined) as string | undefined;
    const discards = pile("player", "top");
    switch (fact.kind) {
      case "card-drawn": {
        const held = ![...session.board.epidemic_cards, ...session.board.effect_cards].includes(card ?? "");
        const to = held ? hand(fact.seat, card) : discards;
        return { fact, card, deck: "player", from: pile("player", "deck"), to };
      }
      case "card-discarded":
      case "event-played":
        return { fact, card, from: hand(fact.seat, card), to: discards };
      case "card-recovered":
        return { fact, card, from: discards, to: hand(fact.seat, card) };
      case "card-given":
        return { fact, card, from: hand(fact.seat, card), to: hand(fact.to, card) };
      case "infection-card":
      case "epidemic-card":
        return {
          fact,
          card,
          deck: "infection",
          from: pile("infection", "deck"),
          to: pile("infection", "top"),
        };
    }
  }

  // On a phone, a card would be held up over a scene's band.
  const grounded = $derived(settings.still || (phone.current && session.beat?.scene));
  const flight = $derived(session.fact && !grounded ? flightOf(session.fact) : undefined);
  /** On a phone, the piles and the other hands are under the sheet's handle. */
  const locate = (selectors: string[]) => centreOf([...selectors, ".sheet > button"]);

  // Measured before the card has left its hand.
  let from = [0, 0];
  $effect.pre(() => {
    if (flight) from = locate(flight.from);
  });

  function fly(element: HTMLElement): void {
    if (!flight) return;
    const { card, deck } = flight;
    const to = locate(flight.to);
    const at = ([x, y]: number[], rest: string) => `translate(${x}px, ${y}px) ${rest}`;
    const options = { duration: session.beat?.time, fill: "both" } as const;
    // A drawn card is first held up below its deck, to be read where it covers none of the map.
    const raised = [Math.min(from[0] + 110, innerWidth - 60), Math.min(from[1] + 130, innerHeight - 170)];
    const shown = [0.3, 0.6].map((offset) => ({
      transform: at(raised, "scale(1.15)"),
      offset,
      easing: "ease-in-out",
    }));
    element.animate(
      [
        { transform: at(from, deck ? "scale(0.45)" : "scale(0.8) rotate(-6deg)"), easing: "ease-out" },
        ...(deck ? shown : []),
        { transform: at(to, `scale(${flight.to.length > 1 ? 0.8 : 0.45})`) },
      ],
      options,
    );
    if (!deck || !card) return;
    const [face, back] = element.children;
    const turning = (widths: number[]) => ({
      transform: widths.map((width) => `scaleX(${width})`),
      offset: [0, 0.15, 0.3, 1],
    });
    back.animate(turning([1, 0, 0, 0]), options);
    face.animate(turning([0, 0, 1, 1]), options);
  }
</script>

{#if flight}
  {#key flight.fact}
    <div class="flight" aria-hidden="true" data-flight={flight.fact.kind} {@attach fly}>
      {#if flight.card}
        <div><CardFace {ui} card={flight.card} infection={flight.deck === "infection"} /></div>
      {/if}
      {#if flight.deck || !flight.card}
        <div><CardBack deck={flight.deck ?? "player"} /></div>
      {/if}
    </div>
  {/key}
{/if}

<style>
  .flight {
    position: fixed;
    z-index: 8;
    top: -52px;
    left: -40px;
    width: 80px;
    height: 104px;
    pointer-events: none;
  }
  .flight > div {
    position: absolute;
    inset: 0;
    display: flex;
    border-radius: 5px;
    box-shadow: 0 4px 10px #0006;
  }
</style>
