/** Lessons, and where a table's moves stand in one. */

import { recall, remember } from "$lib/browser/storage";
import type { Lesson, LessonStep } from "$lib/game/manifest";

const REMEMBERED = 20;

export const isGuided = (table: string): boolean => recall<string[]>("lessons", []).includes(table);

export function setGuided(table: string, guided: boolean): void {
  const others = recall<string[]>("lessons", []).filter((id) => id !== table);
  remember("lessons", guided ? [...others.slice(-REMEMBERED), table] : others);
}

export const scriptOf = (steps: LessonStep[]): string[] => steps.flatMap((step) => step.moves ?? []);

/** How many of the moves played follow the script, and whether any others came after. Windows do not count. */
export function follow({ steps }: Lesson, played: string[]): { done: number; strayed: boolean } {
  const script = scriptOf(steps);
  const moves = played.filter((move) => move !== "continue");
  const first = moves.findIndex((move, index) => move !== script[index]);
  return { done: first < 0 ? moves.length : first, strayed: first >= 0 };
}

/** The step that is due after `done` moves, with the moves left in it. Its index is -1 after the last. */
export function stepAt({ steps }: Lesson, done: number, read: string[]): { index: number; left: string[] } {
  let start = 0;
  for (const [index, { id, moves = [] }] of steps.entries()) {
    const due = moves.length ? done < start + moves.length : done === start && !read.includes(id);
    if (due) return { index, left: moves.slice(done - start) };
    start += moves.length;
  }
  return { index: -1, left: [] };
}
