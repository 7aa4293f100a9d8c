import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import { apply, duration } from "./facts";
import IberiaTable from "./IberiaTable.svelte";
import type { IberiaAids, IberiaBoard, IberiaView } from "./types";

export default {
  Table: IberiaTable,
  duration,
  apply,
  variables,
  cured: (view) => view.researched,
} satisfies GameModule<IberiaView, IberiaBoard, IberiaAids>;
