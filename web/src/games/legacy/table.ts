import type { GameModule } from "$lib/session/types";
import { real } from "../cities/real/companion";
import type { BoardData, CitiesAids } from "../cities/types";
import { apply, duration, formerRoles, variables } from "./facts";
import LegacyTable from "./LegacyTable.svelte";
import type { LegacyView } from "./types";

export default {
  Table: LegacyTable,
  duration,
  apply,
  real,
  variables,
  formerRoles,
  textsVersion: (view) => view.resumed,
} satisfies GameModule<LegacyView, BoardData, CitiesAids>;
