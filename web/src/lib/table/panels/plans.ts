import type { Session } from "$lib/session/types";
import { t } from "$lib/text/i18n.svelte";

/** The plan as a player would tell it, with each move's picks after it. */
export function planSteps(
  session: Session,
  { moves, kinds }: { moves: string[]; kinds: string[][] },
): string[] {
  const told: string[][] = [];
  for (const [index, move] of moves.entries()) {
    if (moves.length > 1 && ["end", "done"].includes(move)) continue;
    const text = session.moveText(move, kinds[index]);
    if (move.startsWith("pick ") && told.length) told[told.length - 1].push(text);
    else told.push([text]);
  }
  return told.map(([move, ...picks]) =>
    picks.length ? t("hint-picks", { move, picks: picks.join(", ") }) : move,
  );
}
