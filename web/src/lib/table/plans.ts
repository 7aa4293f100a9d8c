import { t } from "$lib/i18n.svelte";
import type { Session } from "$lib/session/types";

/** The plan as a player would tell it, with each move's picks after it. */
export function planSteps(session: Session, moves: string[]): string[] {
  const told: string[][] = [];
  for (const move of moves.filter((each) => moves.length === 1 || !["end", "done"].includes(each))) {
    if (move.startsWith("pick ") && told.length) told[told.length - 1].push(session.moveText(move));
    else told.push([session.moveText(move)]);
  }
  return told.map(([move, ...picks]) =>
    picks.length ? t("hint-picks", { move, picks: picks.join(", ") }) : move,
  );
}
