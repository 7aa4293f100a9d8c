import type { GameModule } from "$lib/session/types";
import { apply, duration, variables } from "../cities/facts";
import type { BoardData, CitiesAids } from "../cities/types";
import PandemicTable from "./PandemicTable.svelte";
import type { PandemicView } from "./types";

export default { Table: PandemicTable, duration, apply, variables } satisfies GameModule<
  PandemicView,
  BoardData,
  CitiesAids
>;
