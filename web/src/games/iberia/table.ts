import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import { real } from "../cities/real/companion";
import { apply, duration } from "./facts";
import IberiaTable from "./IberiaTable.svelte";
import type { IberiaAids, IberiaBoard, IberiaView } from "./types";

export default {
  Table: IberiaTable,
  duration,
  apply,
  real,
  variables,
  cured: (view) => view.researched,
} satisfies GameModule<IberiaView, IberiaBoard, IberiaAids>;
