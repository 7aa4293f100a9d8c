/** How Legacy's own facts are played out and worded. */

import type { Fact, FormerRole, LogLine } from "$lib/session/types";
import type { Variables } from "$lib/text/i18n.svelte";
import * as shared from "../cities/facts";
import type { BoardData } from "../cities/types";
import { box } from "./box";
import type { LegacyView } from "./types";
import { goalText } from "./words";

const DURATIONS: Record<string, number> = {
  "panic-changed": 700,
  "outbreak-held": 950,
  scarred: 900,
  "upgrade-lost": 900,
  "character-lost": 900,
  exposed: 1000,
  "objective-met": 1300,
  "bonus-used": 900,
  "deck-resumed": 1300,
  "piece-placed": 450,
  "piece-counted": 800,
  "piece-removed": 200,
};

export const duration = (fact: Fact): number => DURATIONS[fact.kind] ?? shared.duration(fact);

export function apply(view: LegacyView, fact: Fact, board: BoardData): void {
  const { city, piece, goal } = fact as Fact & Record<"city" | "piece" | "goal", string>;
  if (fact.by === "restart") view.players[fact.seat as number].role = box().stand_in_role;
  if (fact.kind === "panic-changed") view.panic[city] = fact.level as number;
  else if (fact.kind === "piece-counted") view.pieces[piece] = fact.count as number;
  else if (fact.kind === "objective-met") {
    view.to_win = fact.to_win as number;
    for (const objective of view.objectives)
      objective.met ||= objective.goal === goal && objective.count === fact.count;
  } else if (fact.kind === "piece-placed" || fact.kind === "piece-removed") {
    const others = [view.pieces[piece] ?? []].flat().filter((place) => place !== city);
    view.pieces[piece] = fact.kind === "piece-placed" ? [...others, city] : others;
  } else shared.apply(view, fact, board);
}

export function variables({ goal, count }: Fact): Variables {
  return typeof goal === "string" ? { goal: goalText({ goal, count: Number(count) }) } : {};
}

/** A lost character holds the seat until its Civilian arrives. */
export function formerRoles(log: LogLine[]): FormerRole[] {
  return log.flatMap(({ fact: { kind, seat, role } }) => {
    if (kind !== "character-lost" || role === box().stand_in_role) return [];
    const arrival = log.findIndex(({ fact }) => fact.by === "restart" && fact.seat === seat);
    return { seat: seat as number, role: role as string, until: arrival < 0 ? undefined : arrival };
  });
}
