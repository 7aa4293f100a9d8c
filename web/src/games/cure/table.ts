import type { GameModule } from "$lib/session/types";
import CureTable from "./CureTable.svelte";
import { apply, duration } from "./facts";
import type { CureAids, CureBox, CureView } from "./types";
import { name, variables } from "./words";

export default { Table: CureTable, duration, apply, variables, name } satisfies GameModule<
  CureView,
  CureBox,
  CureAids
>;
