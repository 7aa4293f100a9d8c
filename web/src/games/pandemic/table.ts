import type { GameModule } from "$lib/session/types";
import { apply, duration, variables } from "../cities/facts";
import type { BoardData, CitiesAids, CitiesView } from "../cities/types";
import PandemicTable from "./PandemicTable.svelte";

export default { Table: PandemicTable, duration, apply, variables } satisfies GameModule<
  CitiesView,
  BoardData,
  CitiesAids
>;
