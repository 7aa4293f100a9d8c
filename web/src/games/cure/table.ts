import type { GameModule } from "$lib/session/types";
import CureTable from "./CureTable.svelte";
import { apply, duration } from "./facts";
import DiceAnswers from "./real/DiceAnswers.svelte";
import { scenes } from "./scenes";
import { sketch } from "./sketch";
import type { CureAids, CureBox, CureView } from "./types";
import { voice } from "./voice";
import { name, variables } from "./words";

const answers = { "die-drawn": DiceAnswers, "infection-die": DiceAnswers, "player-die": DiceAnswers };

export default {
  Table: CureTable,
  duration,
  apply,
  scenes,
  voice,
  sketch,
  variables,
  name,
  real: { answers },
} satisfies GameModule<CureView, CureBox, CureAids>;
