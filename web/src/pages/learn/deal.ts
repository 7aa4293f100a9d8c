import { api, postOnce } from "$lib/api/client";
import type { Table } from "$lib/api/types";
import { loadPart } from "$lib/game/registry";
import { settings } from "$lib/settings.svelte";
import { scriptOf, setGuided } from "./lesson";

/** Makes a lesson's table, with its first `done` moves played, and returns its page. */
export async function dealLesson(game: string, done = 0): Promise<string> {
  const { position, steps } = await loadPart(game, "lesson");
  let table = await api<Table>("POST", "/lessons", position);
  const offered = (move: string) => table.views.some(({ moves }) => moves.includes(move));
  const play = (move: string) =>
    postOnce<Table>(`/tables/${table.id}/moves`, { seq: table.seq, moves: [move] });
  for (const move of scriptOf(steps).slice(0, done)) {
    table = await play(move);
    while (offered("continue")) table = await play("continue");
  }
  setGuided(table.id, true);
  // The lesson takes the place of the "How to play" that opens at a first table.
  if (!settings.introduced.includes(game)) settings.introduced.push(game);
  return `/table/${table.id}`;
}
