import type { GameModule } from "$lib/session/types";
import CureTable from "./CureTable.svelte";
import { apply, duration, name, variables } from "./facts";
import type { CureAids, CureBox, CureView } from "./types";

export default { Table: CureTable, duration, apply, variables, name } satisfies GameModule<
  CureView,
  CureBox,
  CureAids
>;
