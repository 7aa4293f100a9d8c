import type { GameModule } from "$lib/session/types";
import { apply, duration, name, variables } from "./facts";
import Table from "./Table.svelte";
import type { Box, CureAids, CureView } from "./types";

export default { Table, duration, apply, variables, name } satisfies GameModule<CureView, Box, CureAids>;
