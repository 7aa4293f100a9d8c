import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import type { BoardData } from "../cities/map/geography";
import { apply, duration } from "./facts";
import Table from "./Table.svelte";
import type { IberiaAids, IberiaView } from "./types";

export default { Table, duration, apply, variables } satisfies GameModule<IberiaView, BoardData, IberiaAids>;
