import type { GameModule } from "$lib/session/types";
import { apply, duration, moveText, variables } from "./facts";
import Table from "./Table.svelte";
import type { Box, CureAids, CureView } from "./types";

export default { Table, duration, apply, variables, moveText } satisfies GameModule<CureView, Box, CureAids>;
