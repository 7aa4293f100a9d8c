/** How Legacy's own facts are played out and worded. */
import type { Variables } from "$lib/i18n.svelte";
import type { Fact } from "$lib/session/types";
import * as shared from "../cities/facts";
import type { LegacyView } from "./types";
import { goalText, name } from "./words";

const DURATIONS: Record<string, number> = {
  "panic-changed": 700,
  "outbreak-held": 950,
  scarred: 900,
  "upgrade-lost": 900,
  "character-lost": 1800,
  "objective-met": 1300,
  "bonus-used": 900,
  "deck-resumed": 1300,
  "piece-placed": 350,
  "piece-removed": 200,
};

export const duration = (fact: Fact): number => DURATIONS[fact.kind] ?? shared.duration(fact);

export function apply(view: LegacyView, fact: Fact): void {
  const { city, piece, goal } = fact as Fact & Record<"city" | "piece" | "goal", string>;
  if (fact.kind === "panic-changed") view.panic[city] = fact.level as number;
  else if (fact.kind === "objective-met") {
    for (const objective of view.objectives)
      objective.met ||= objective.goal === goal && objective.count === fact.count;
  } else if (fact.kind === "piece-placed" || fact.kind === "piece-removed") {
    const others = [view.pieces[piece] ?? []].flat().filter((place) => place !== city);
    view.pieces[piece] = fact.kind === "piece-placed" ? [...others, city] : others;
  } else shared.apply(view, fact);
}

export function variables(fact: Fact): Variables {
  const kinds = ["scar", "upgrade", "piece"].filter((kind) => typeof fact[kind] === "string");
  return {
    ...Object.fromEntries(kinds.map((kind) => [kind, name(kind, String(fact[kind]))])),
    ...(typeof fact.goal === "string" && { goal: goalText({ goal: fact.goal, count: Number(fact.count) }) }),
  };
}
