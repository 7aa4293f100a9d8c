import type { GameModule } from "$lib/session/types";
import DeckOdds from "../cities/real/DeckOdds.svelte";
import type { BoardData, CitiesAids } from "../cities/types";
import { apply, duration, formerRoles, variables } from "./facts";
import LegacyTable from "./LegacyTable.svelte";
import type { LegacyView } from "./types";

export default {
  Table: LegacyTable,
  duration,
  apply,
  real: { Decks: DeckOdds },
  variables,
  formerRoles,
  textsVersion: (view) => view.resumed,
} satisfies GameModule<LegacyView, BoardData, CitiesAids>;
