import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import { real } from "../cities/real/companion";
import { scenes } from "../cities/scenes";
import { sketchOf } from "../cities/sketch";
import { config } from "./config";
import { apply, duration } from "./facts";
import IberiaTable from "./IberiaTable.svelte";
import type { IberiaAids, IberiaBoard, IberiaView } from "./types";
import { voice } from "./voice";

export default {
  Table: IberiaTable,
  duration,
  apply,
  scenes,
  voice,
  sketch: (board) => sketchOf(board, config.geography),
  real,
  variables,
  cured: (view) => view.researched,
} satisfies GameModule<IberiaView, IberiaBoard, IberiaAids>;
