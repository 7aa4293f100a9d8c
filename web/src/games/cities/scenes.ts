/** The great moments of a game on a map. */
import { isOneOf, type SceneRule, TRIUMPHS } from "$lib/session/scenes";
import type { BoardData, CitiesView } from "./types";

/** With no more turns left than this, each is announced. */
const LAST_TURNS = 3;
const LANDING = ["cube-placed", "city-full", "supply-empty"];

/** An outbreak may do anything that a game adds, so a chain is known by what ends it. */
const AFTER_A_CHAIN =
  /^(infection|epidemic|intensified|turn-|card-drawn|mutation|strain|patient|event-|game-|character|objective|deck-|cured|eradicated)/;

export const scenes: SceneRule<CitiesView, BoardData>[] = [
  {
    kind: "epidemic",
    // The third beat comes by itself after a chain, or a pause for events.
    opens: isOneOf("epidemic", "epidemic-card", "intensified"),
    holds: isOneOf("epidemic-card", "intensified", "cube-prevented", ...LANDING),
    times: { epidemic: 560, "epidemic-card": 480, "cube-placed": 260, intensified: 600 },
    together: LANDING,
  },
  {
    kind: "outbreak",
    opens: isOneOf("outbreak"),
    holds: ({ kind }) => !AFTER_A_CHAIN.test(kind),
    times: { outbreak: 800, "cube-placed": 380, "cube-prevented": 380, "panic-changed": 250 },
    together: [...LANDING, "cube-prevented"],
  },
  ...TRIUMPHS,
  {
    kind: "countdown",
    opens: ({ kind }, later, view) =>
      kind === "turn-started" &&
      view.turns_left <= LAST_TURNS &&
      !view.outcome &&
      !later.some(isOneOf("card-drawn")),
    times: { "turn-started": 1400 },
    announces: ["turns_left"],
  },
];
