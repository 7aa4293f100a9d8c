import type { GameModule } from "$lib/session/types";
import { real } from "../cities/real/companion";
import { scenes } from "../cities/scenes";
import { sketchOf } from "../cities/sketch";
import type { BoardData, CitiesAids } from "../cities/types";
import { world } from "../cities/world";
import { apply, duration, formerRoles, variables } from "./facts";
import LegacyTable from "./LegacyTable.svelte";
import type { LegacyView } from "./types";
import { voice } from "./voice";

export default {
  Table: LegacyTable,
  duration,
  apply,
  scenes,
  voice,
  sketch: (board) => sketchOf(board, world.geography),
  real,
  variables,
  formerRoles,
  textsVersion: (view) => view.resumed,
} satisfies GameModule<LegacyView, BoardData, CitiesAids>;
