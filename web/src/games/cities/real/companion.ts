/** What the map games bring to a real table. */
import type { Fact } from "$lib/session/types";
import type { CitiesView } from "../types";
import DeckOdds from "./DeckOdds.svelte";

function reordered(fact: Fact, { known }: CitiesView): string[] | undefined {
  if (fact.kind === "forecast")
    return known?.infection_layers?.flat().slice(0, (fact.cities as string[]).length);
  return fact.kind === "foreseen" || fact.kind === "resources-seen" ? known?.player_top : undefined;
}

export const real = { Decks: DeckOdds, reordered };
