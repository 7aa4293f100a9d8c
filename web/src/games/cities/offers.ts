/** Reads the moves and routes that the server sends as things to click. It knows their notation, and no rule. */

import type { Plan, Way } from "$lib/session/types";
import { stepNumbers } from "$lib/table/panels/plans";
import { has, list, scoped } from "$lib/text/i18n.svelte";
import type { CitiesSession, CitiesView, Leg, MapConfig, Offer, Target } from "./types";

export const verbOf = (move: string): string => move.split(" ")[0];

/** The seat named by a move such as `drive paris 1`. */
export function seatIn(move: string): number | null {
  const seat = move.split(" ")[2];
  return /^\d$/.test(seat) ? Number(seat) : null;
}

export function targetOf(move: string, view: CitiesView, config: MapConfig): Target | null {
  const words = move.split(" ");
  const own = config.target?.(words, view);
  if (own !== undefined) return own;
  const [verb, first, second] = words;
  if (verb in config.travel) return { kind: "city", id: first };
  if (verb === "treat") return { kind: "cube", id: `${second ?? view.players[view.turn].city}:${first}` };
  if (verb === "discard") return { kind: "card", id: first };
  if (verb === "pick") return { kind: view.prompt?.of ?? "other", id: first };
  return null;
}

/** A message that a game may not have, with what to say instead. */
export function textOr(session: CitiesSession, id: string, otherwise: string): string {
  return has(scoped(session.game, id)) ? session.t(id) : otherwise;
}

export function offerOf(session: CitiesSession, config: MapConfig, move: string): Offer {
  const { view } = session;
  const [verb, to] = move.split(" ");
  const from = view.players[seatIn(move) ?? view.turn]?.city;
  return {
    label: session.moveText(move),
    moves: [move],
    target: targetOf(move, view, config),
    legs: verb in config.travel && from ? [{ verb, from, to }] : undefined,
    ...session.aids?.costs?.[move],
  };
}

export function offerOfWay(session: CitiesSession, pawn: number, way: Way): Offer {
  const start = session.view.players[pawn].city ?? "";
  const legs = way.path.map(({ verb, city }, i) => ({
    verb,
    from: way.path[i - 1]?.city ?? start,
    to: city,
  }));
  const stages = legs.filter((leg, i) => leg.verb !== legs[i - 1]?.verb);
  const label = list(stages.map(({ verb }) => textOr(session, `map-way-${verb}`, verb)));
  return { label: label[0].toLocaleUpperCase() + label.slice(1), ...way, legs };
}

interface Trace {
  legs: Leg[];
  stops: string[];
  /** By its number, the city of each step that has one. */
  steps: Map<number, string>;
}

/** A plan as legs to draw, and the cities in which its other moves are made. */
export function tracePlan(plan: Plan, view: CitiesView, config: MapConfig): Trace {
  const places = (plan.places as string[] | undefined)?.slice() ?? view.players.map((player) => player.city);
  const numbers = stepNumbers(plan.moves);
  const steps = new Map<number, string>();
  const legs: Leg[] = [];
  const stops: string[] = [];
  let cause = "";
  for (const [index, move] of plan.moves.entries()) {
    const [verb, to] = move.split(" ");
    if (verb !== "pick") cause = verb;
    const pawn = seatIn(move) ?? plan.seat;
    const from = places[pawn];
    const here = places[plan.seat];
    const moved = (plan.moved?.[index] ?? []) as { seat: number; from: string; to: string; by: string }[];
    if (moved.length) {
      for (const step of moved) {
        legs.push({ verb: verb in config.travel ? verb : step.by, from: step.from, to: step.to });
        places[step.seat] = step.to;
      }
    } else if (verb in config.travel && from) {
      legs.push({ verb, from, to });
      places[pawn] = to;
      if (config.passengers?.includes(verb)) places[plan.seat] = to;
    } else if (verb === "pick") {
      // An event's picks are places. An action's are the cards that pay for it.
      if (cause === "play") stops.push(to.split(":")[0]);
    } else if (here && !["end", "continue", "done", "play", "discard"].includes(verb)) stops.push(here);
    const city = moved.at(-1)?.to ?? (verb in config.travel ? to : places[plan.seat]);
    const placed = !["pick", "end", "continue", "done", "play", "discard"].includes(verb) || moved.length;
    if (city && placed) steps.set(numbers[index], city);
  }
  return { legs, stops, steps };
}

/** The cards already picked, while a deck's top is rearranged or a price is paid. */
export function placedSoFar({ prompt, known }: CitiesView, infections: boolean): string[] {
  if (Array.isArray(prompt?.chosen)) return prompt.chosen;
  // A cure that is paid card by card.
  if (prompt?.of === "card" && Array.isArray(prompt.cards)) return prompt.cards;
  const top = infections ? known?.infection_layers?.flat() : known?.player_top;
  return typeof prompt?.placed === "number" ? (top ?? []).slice(0, prompt.placed) : [];
}

export const spendsCards = ({ cards = [], choose = 0 }: Offer): boolean => cards.length + choose > 0;

/** Whether it costs more than a player would assume. A journey's length is written on the map. */
export const isDear = (offer: Offer): boolean =>
  spendsCards(offer) || (!offer.legs && (offer.actions ?? 0) > 1);
