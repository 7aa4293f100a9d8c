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

export interface Advice {
  moves: string[];
  seats: number[];
  kinds: string[][];
  moved: Record<string, unknown>[][];
  win: number;
  reasons: { id: string; vars: Record<string, unknown> }[];
  grade?: string | null;
}

/** A player is named as in the moves: by the person, or else by the role. */
export function reasonText(session: Session, { id, vars }: Advice["reasons"][number]): string {
  const named = session.seats[vars.seat as number]?.name ? "yes" : "no";
  return session.t(id, session.variables({ kind: id, ...vars, named }));
}

/** For each move, the number of the step that `planSteps` tells it in. */
export function stepNumbers(moves: string[]): number[] {
  let step = 0;
  return moves.map((move, index) => (index && /^(pick |end$|done$)/.test(move) ? step : ++step));
}

/** The moves that this browser can make for the player, which leaves them the ending of the turn. */
export function playable(session: Session, { moves, seats }: Advice): string[] {
  const theirs = seats.findIndex((mover) => !session.controls(mover));
  const ours = theirs < 0 ? moves : moves.slice(0, theirs);
  return ours.length > 1 && ours.at(-1) === "end" ? ours.slice(0, -1) : ours;
}
