import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import type { BoardData } from "../cities/map/geography";
import { apply, duration } from "./facts";
import IberiaTable from "./IberiaTable.svelte";
import type { IberiaAids, IberiaView } from "./types";

export default { Table: IberiaTable, duration, apply, variables } satisfies GameModule<
  IberiaView,
  BoardData,
  IberiaAids
>;
