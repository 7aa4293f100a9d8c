import type { GameModule } from "$lib/session/types";
import type { BoardData } from "../cities/map/geography";
import { apply, duration } from "./facts";
import Table from "./Table.svelte";
import type { IberiaAids, IberiaView } from "./types";

export default { Table, duration, apply } satisfies GameModule<IberiaView, BoardData, IberiaAids>;
