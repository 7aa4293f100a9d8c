/** How Iberia's own facts are played out. */
import type { Fact } from "$lib/session/types";
import * as shared from "../cities/facts";
import { linkId } from "../cities/map/geography";
import type { BoardData } from "../cities/types";
import type { IberiaView } from "./types";

const DURATIONS: Record<string, number> = {
  "pawn-placed": 200,
  "railway-built": 220,
  "hospital-built": 300,
  purified: 200,
  "token-spent": 700,
  "patient-moved": 750,
  "patient-turned-away": 750,
  overrun: 1100,
  "event-repeated": 500,
};

export const duration = (fact: Fact): number => DURATIONS[fact.kind] ?? shared.duration(fact);

export function apply(view: IberiaView, fact: Fact, board: BoardData): void {
  type Ids = Record<"city" | "colour" | "region" | "from" | "to", string>;
  const { city, colour, region, from, to, seat, count } = fact as Fact &
    Ids &
    Record<"seat" | "count", number>;
  const addTokens = (tokens: number) => {
    view.purification[region] = (view.purification[region] ?? 0) + tokens;
    view.tokens_left -= tokens;
  };
  switch (fact.kind) {
    case "pawn-placed":
      view.players[seat].city = city;
      break;
    case "railway-built":
      view.railways = [...view.railways, linkId(from, to)];
      view.railways_left -= 1;
      break;
    case "hospital-built":
      view.hospitals[colour] = city;
      break;
    case "researched":
      view.researched = [...view.researched, colour];
      break;
    case "purified":
      addTokens(count);
      break;
    case "token-spent":
      addTokens(-1);
      break;
    case "prevention-placed":
      view.prevention = region;
      break;
    case "patient-moved":
    case "patient-turned-away":
      shared.apply(view, { kind: "cubes-removed", city: from, colour, count: 1 }, board);
      if (fact.kind === "patient-moved") shared.apply(view, { kind: "cube-placed", city: to, colour }, board);
      break;
    default:
      shared.apply(view, fact, board);
  }
}
