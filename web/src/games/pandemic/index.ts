import type { GameModule } from "$lib/session/types";
import { apply, duration, variables } from "../cities/facts";
import type { BoardData } from "../cities/map/geography";
import type { CitiesAids, CitiesView } from "../cities/types";
import Table from "./Table.svelte";

export default { Table, duration, apply, variables } satisfies GameModule<CitiesView, BoardData, CitiesAids>;
