import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import DeckOdds from "../cities/real/DeckOdds.svelte";
import { apply, duration } from "./facts";
import IberiaTable from "./IberiaTable.svelte";
import type { IberiaAids, IberiaBoard, IberiaView } from "./types";

export default {
  Table: IberiaTable,
  duration,
  apply,
  real: { Decks: DeckOdds },
  variables,
  cured: (view) => view.researched,
} satisfies GameModule<IberiaView, IberiaBoard, IberiaAids>;
