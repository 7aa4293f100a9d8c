/** What the map games bring to a real table. */
import type { Fact } from "$lib/session/types";
import type { CitiesView } from "../types";
import DeckOdds from "./DeckOdds.svelte";

type Order = (fact: Fact, view: CitiesView) => string[] | undefined;

/** By the kind of fact that tells of a look at a deck: its top cards, as they lie now. */
const ORDERS: Record<string, Order> = {
  forecast: (fact, { known }) => known?.infection_layers?.flat().slice(0, (fact.cities as string[]).length),
  foreseen: (_, { known }) => known?.player_top,
  "resources-seen": (_, { known }) => known?.player_top,
};

const reordered: Order = (fact, view) => ORDERS[fact.kind]?.(fact, view);

export const real = { Decks: DeckOdds, reordered };
