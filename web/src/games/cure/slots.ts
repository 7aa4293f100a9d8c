/** The engine only counts faces. The table gives each die a place in the tray, by following the turn's facts. */
import type { LogLine } from "$lib/session/types";
import { without } from "./facts";
import { BIOHAZARD, type CureView } from "./types";

export interface Slot {
  face: string;
  spent: boolean;
  /** The log line that last turned it. */
  turned: string;
}

const CHANGES = ["die-rerolled", "die-set", "die-spent"];

/** `chosen` has the slot that the player meant, by the log's last line at that moment. */
export function slotsOf(view: CureView, log: LogLine[], chosen: Map<string, number>): Slot[] {
  if (!view.dice) return [];
  let start = log.length;
  while (start && log[start - 1].fact.kind !== "turn-started") start--;
  const lines = log.slice(start);
  const roll = lines.find(({ fact }) => fact.kind === "dice-rolled");
  const faces = roll
    ? [...(roll.fact.faces as string[]), ...Array<string>(roll.fact.biohazards as number).fill(BIOHAZARD)]
    : firstFaces(view.dice, lines);
  const slots = faces.map((face) => ({ face, spent: false, turned: roll?.id ?? "" }));

  let meant = chosen.get("");
  for (const { id, fact } of lines) {
    if (CHANGES.includes(fact.kind)) {
      const fits = (slot?: Slot): boolean => slot?.face === fact.face && !slot?.spent;
      const slot = fits(slots[meant ?? -1]) ? slots[meant ?? -1] : slots.find(fits);
      if (slot) Object.assign(slot, fact.result ? { face: fact.result, turned: id } : { spent: true });
      meant = undefined;
    }
    meant = chosen.get(id) ?? meant;
  }
  // Giving, curing and ending put away the dice that are left.
  if (!view.dice.length) for (const slot of slots) slot.spent ||= slot.face !== BIOHAZARD;
  return slots;
}

/** The faces with which a position began in the middle of a turn. */
function firstFaces(now: string[], lines: LogLine[]): string[] {
  let faces = now;
  for (const { fact } of [...lines].reverse()) {
    if (CHANGES.includes(fact.kind))
      faces = [...without(faces, [fact.result as string]), fact.face as string];
  }
  return [...faces].sort();
}
