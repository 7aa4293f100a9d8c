import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import { real } from "../cities/real/companion";
import type { BoardData, CitiesAids } from "../cities/types";
import { apply, duration, formerRoles } from "./facts";
import PandemicTable from "./PandemicTable.svelte";
import type { PandemicView } from "./types";

export default {
  Table: PandemicTable,
  duration,
  apply,
  real,
  variables,
  formerRoles,
} satisfies GameModule<PandemicView, BoardData, CitiesAids>;
