import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import DeckOdds from "../cities/real/DeckOdds.svelte";
import type { BoardData, CitiesAids } from "../cities/types";
import { apply, duration, formerRoles } from "./facts";
import PandemicTable from "./PandemicTable.svelte";
import type { PandemicView } from "./types";

export default {
  Table: PandemicTable,
  duration,
  apply,
  real: { Decks: DeckOdds },
  variables,
  formerRoles,
} satisfies GameModule<PandemicView, BoardData, CitiesAids>;
