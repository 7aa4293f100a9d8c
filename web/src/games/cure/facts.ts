/** How each fact is played out. */

import type { Fact } from "$lib/session/types";
import { BIOHAZARD, type CureView, type Dice, isRegion } from "./types";

const DURATIONS: Record<string, number> = {
  "dice-rolled": 850,
  "die-rerolled": 520,
  "die-set": 200,
  biohazard: 480,
  "biohazard-ignored": 480,
  "dice-drawn": 520,
  "dice-moved": 320,
  moved: 260,
  "sample-taken": 320,
  "samples-given": 380,
  "cure-rolled": 1300,
  "infection-skipped": 700,
  "event-turned": 300,
};

/** The set-up's dice come straight from the bag, and are dealt briskly. */
export const duration = (fact: Fact): number => (fact.from === "bag" ? 150 : (DURATIONS[fact.kind] ?? 0));

/** The colour of each die that a fact moves. */
export const carried = (fact: Fact): string[] =>
  (fact.colours ?? Array<unknown>(Number(fact.count ?? 1)).fill(fact.colour)) as string[];

/** The dice in a place, as it is named in facts. */
export function diceAt(view: CureView, place: string): Dice {
  if (isRegion(place)) return view.regions[place] ?? {};
  return view[place as "centre" | "cdc" | "bag" | "drawn"];
}

function add(view: CureView, place: string, colour: string, count: number): void {
  if (isRegion(place)) view.regions[place] ??= {};
  const dice = diceAt(view, place);
  dice[colour] = (dice[colour] ?? 0) + count;
  if (place === "drawn") add(view, "bag", colour, count);
}

export function without<T>(items: T[], gone: T[]): T[] {
  const left = [...items];
  for (const item of gone) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

function hold(view: CureView, seat: unknown, colour: string, more: number[], fewer: number[] = []): void {
  const { samples } = view.players[seat as number];
  samples[colour] = without([...(samples[colour] ?? []), ...more], fewer);
}

export function apply(view: CureView, fact: Fact): void {
  const [colour, seat] = [fact.colour as string, fact.seat as number];
  const count = (fact.count ?? 1) as number;
  switch (fact.kind) {
    case "dice-rolled":
      view.dice = fact.faces as string[];
      break;
    case "die-rerolled":
    case "die-set":
    case "die-spent":
      view.dice = without(view.dice ?? [], [fact.face as string]);
      if (fact.result && fact.result !== BIOHAZARD) view.dice.push(fact.result as string);
      break;
    case "biohazard":
      Object.assign(view, { track: fact.track, rate: fact.rate });
      break;
    case "dice-drawn":
      if (fact.to === "drawn") view.phase = "infect";
      for (const drawn of fact.colours as string[]) {
        add(view, "bag", drawn, -1);
        add(view, fact.to as string, drawn, 1);
      }
      break;
    case "die-landed":
    case "dice-moved":
      add(view, fact.from as string, colour, -count);
      add(view, fact.to as string, colour, count);
      break;
    case "outbreak":
      view.outbreaks = count;
      break;
    case "moved":
      view.players[seat].region = fact.to as number;
      break;
    case "sample-taken":
      add(view, "centre", colour, -1);
      hold(view, seat, colour, [seat]);
      break;
    case "samples-given":
      hold(view, seat, colour, [], fact.owners as number[]);
      hold(view, fact.to, colour, fact.owners as number[]);
      break;
    case "cure-rolled":
      view.cure_roll = { colour, pips: fact.pips as number[], total: fact.total as number };
      break;
    case "cured":
      view.cured.push(colour);
      for (const { samples } of view.players) delete samples[colour];
      break;
    case "event-turned":
      view.events = view.events.map((event) => (event === fact.replaces ? (fact.event as string) : event));
      break;
    case "turn-started":
      Object.assign(view, { turn: seat, phase: "actions", dice: null, cure_roll: null, used: [] });
  }
}
