import type { GameModule } from "$lib/session/types";
import CureTable from "./CureTable.svelte";
import { apply, duration } from "./facts";
import DiceAnswers from "./real/DiceAnswers.svelte";
import type { CureAids, CureBox, CureView } from "./types";
import { name, variables } from "./words";

const answers = { "die-drawn": DiceAnswers, "infection-die": DiceAnswers, "player-die": DiceAnswers };

export default { Table: CureTable, duration, apply, variables, name, real: { answers } } satisfies GameModule<
  CureView,
  CureBox,
  CureAids
>;
