import { t } from "$lib/text/i18n.svelte";
import { isSolved, type Puzzle } from "./progress.svelte";

/** What the list is narrowed to; "" is any. "Next puzzle" keeps to it. */
export const filter = $state({ grade: "", aim: "", box: "", idea: "" });

export function boxOf({ game, expanded }: Puzzle): string {
  return expanded ? t("puzzle-expanded", { game: t(`game-${game}`) }) : t(`game-${game}`);
}

export function matches(puzzle: Puzzle): boolean {
  const { grade, aim, box, idea } = filter;
  return (
    ["", puzzle.grade].includes(grade) &&
    ["", puzzle.aim].includes(aim) &&
    ["", boxOf(puzzle)].includes(box) &&
    ["", ...puzzle.ideas].includes(idea)
  );
}

/** The first unsolved one after `current`, going round. */
export function nextOf(puzzles: Puzzle[], current?: Puzzle): Puzzle | undefined {
  const at = current ? puzzles.indexOf(current) : -1;
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return others.find((puzzle) => matches(puzzle) && !isSolved(puzzle));
}
