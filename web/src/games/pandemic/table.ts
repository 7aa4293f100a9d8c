import type { GameModule } from "$lib/session/types";
import { variables } from "../cities/facts";
import { real } from "../cities/real/companion";
import { scenes } from "../cities/scenes";
import { sketchOf } from "../cities/sketch";
import type { BoardData, CitiesAids } from "../cities/types";
import { world } from "../cities/world";
import { apply, duration, formerRoles } from "./facts";
import PandemicTable from "./PandemicTable.svelte";
import type { PandemicView } from "./types";
import { voice } from "./voice";

export default {
  Table: PandemicTable,
  duration,
  apply,
  scenes,
  voice,
  sketch: (board) => sketchOf(board, world.geography),
  real,
  variables,
  formerRoles,
} satisfies GameModule<PandemicView, BoardData, CitiesAids>;
