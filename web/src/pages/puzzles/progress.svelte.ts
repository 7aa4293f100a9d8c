import type { Schemas } from "$lib/api/types";
import { onRemembered, recall, remember } from "$lib/browser/storage";

export type Puzzle = Schemas["PuzzleSummary"];

/** A puzzle that has been tried. `helped` is by a hint or the solution, before it was solved. */
interface Tried {
  solved?: boolean;
  helped?: boolean;
}

const KEY = "puzzles";
let tried = $state.raw<Record<string, Tried>>(recall(KEY, {}));
onRemembered(KEY, () => (tried = recall(KEY, {})));

export function note(id: string, news: Tried = {}): void {
  if (tried[id]?.solved) return;
  tried = { ...tried, [id]: { ...tried[id], ...news } };
  remember(KEY, tried);
}

export function isSolved({ id }: Puzzle): boolean {
  return Boolean(tried[id]?.solved);
}

export function markOf({ id }: Puzzle): "new" | "tried" | "helped" | "solved" {
  if (!tried[id]?.solved) return tried[id] ? "tried" : "new";
  return tried[id].helped ? "helped" : "solved";
}

export function solvedCount(): number {
  return Object.values(tried).filter((one) => one?.solved).length;
}
