/** How the expansions' facts are played out. */
import type { Fact, FormerRole, LogLine } from "$lib/session/types";
import * as shared from "../cities/facts";
import type { BoardData } from "../cities/types";
import type { PandemicView } from "./types";

const DURATIONS: Record<string, number> = {
  "strain-chosen": 1600,
  "strain-effect": 1600,
  "mutation-struck": 800,
  "cubes-lost": 900,
  "disease-returned": 1300,
  "no-effect": 900,
  "infections-prolonged": 900,
  "infections-foreseen": 1600,
  "quarantine-held": 650,
  "rumour-dismissed": 650,
  "event-ended": 900,
};

export const duration = (fact: Fact): number => DURATIONS[fact.kind] ?? shared.duration(fact);

export function apply(view: PandemicView, fact: Fact, board: BoardData): void {
  const { city, colour, count } = fact as Fact & { city: string; colour: string; count: number };
  if (fact.kind === "strain-chosen") view.strain = colour;
  else if (fact.kind === "cubes-lost") view.supply[colour] -= count;
  else if (fact.kind === "mutation-struck") shared.apply(view, { kind: "infection-card", city }, board);
  else if (fact.kind === "quarantine-held" && view.quarantines) {
    if (count) view.quarantines[city] = count;
    else delete view.quarantines[city];
  } else shared.apply(view, fact, board);
}

export const formerRoles = (log: LogLine[]): FormerRole[] =>
  log.flatMap(({ fact }, index) =>
    fact.kind === "role-changed"
      ? { seat: fact.seat as number, role: fact.former as string, until: index + 1 }
      : [],
  );
