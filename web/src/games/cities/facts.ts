/** How the facts that all map games share are played out. */

import type { Fact } from "$lib/session/types";
import type { Variables } from "$lib/text/i18n.svelte";
import { figuresOf } from "./figures";
import type { BoardData, CitiesView } from "./types";

const DURATIONS: Record<string, number> = {
  moved: 200,
  "cube-placed": 260,
  "cube-prevented": 650,
  "cubes-removed": 140,
  "infection-card": 600,
  "infection-skipped": 1000,
  "card-drawn": 750,
  "card-discarded": 260,
  "card-given": 380,
  "event-played": 380,
  "station-built": 300,
};

export const duration = (fact: Fact): number => DURATIONS[fact.kind] ?? 0;

function addCubes(view: CitiesView, city: string, colour: string, count: number): void {
  view.cubes[city] = { ...view.cubes[city], [colour]: (view.cubes[city]?.[colour] ?? 0) + count };
  view.supply[colour] -= count;
}

function gain(view: CitiesView, seat: number, card: string): void {
  const player = view.players[seat];
  if (typeof player.hand === "number") player.hand += 1;
  // On a device that is passed round, no fact names a drawn card.
  else if (card) player.hand = [...player.hand, card];
}

function lose(view: CitiesView, seat: number, card: string): void {
  const player = view.players[seat];
  player.hand =
    typeof player.hand === "number" ? player.hand - 1 : player.hand.filter((held) => held !== card);
}

/** Brings a scratch view to just after a fact, so that pieces appear as they are told of. */
export function apply(view: CitiesView, fact: Fact, board: BoardData): void {
  const { city, colour, card } = fact as Fact & Record<"city" | "colour" | "card", string>;
  const { seat, count } = fact as Fact & Record<"seat" | "count", number>;
  switch (fact.kind) {
    case "moved":
      view.players[seat].city = fact.to as string;
      break;
    case "cube-placed":
      addCubes(view, city, colour, 1);
      break;
    case "cubes-removed":
      addCubes(view, city, colour, -count);
      break;
    case "outbreak":
      view.outbreaks = count;
      break;
    case "epidemic":
      view.epidemics = count;
      view.rate = fact.rate as number;
      break;
    case "infection-card":
    case "epidemic-card":
      view.infection_deck -= 1;
      view.infection_discard = [...view.infection_discard, city];
      break;
    case "intensified":
      view.infection_deck += view.infection_discard.length;
      view.infection_discard = [];
      break;
    case "card-drawn":
      // The first hands are dealt before the deck is built.
      if (view.phase !== "setup") view.player_deck -= 1;
      if (![...board.epidemic_cards, ...board.effect_cards].includes(card)) gain(view, seat, card);
      break;
    case "card-discarded":
      lose(view, seat, card);
      break;
    case "event-played":
      if (view.players[seat].stored !== fact.event) lose(view, seat, fact.event as string);
      break;
    case "card-given":
      lose(view, seat, card);
      gain(view, fact.to as number, card);
      break;
    case "station-built":
      if (view.stations) view.stations = [...view.stations, city];
      break;
    case "station-removed":
      if (view.stations) view.stations = view.stations.filter((station) => station !== city);
      break;
    case "cured":
    case "eradicated":
      view[fact.kind] = [...(view[fact.kind] ?? []), colour];
      break;
    case "turn-started":
      view.turn = seat;
      break;
  }
}

export function variables(fact: Fact, { board }: { board: BoardData }): Variables {
  return fact.kind === "best-city" ? figuresOf(board, fact.city) : {};
}
