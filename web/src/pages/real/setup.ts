import { api } from "$lib/api/client";
import type { Summary } from "$lib/api/types";

/** The options that make a table a real one. */
export const ASKING = { chance: "ask", ask_always: true };

/** The choices of a real table's set-up, as the server takes them. */
export interface Setup {
  difficulty: string;
  seats: { name: string; role: string | null; bot: string | null }[];
  options: Record<string, unknown>;
}

export const sequelOf = (table: string): Promise<Setup> =>
  api("GET", `/tables/${encodeURIComponent(table)}/sequel`);

/** The visitor's latest finished game of this kind at a real table. */
export async function lastFinished(game: string): Promise<Summary | undefined> {
  const { tables } = await api<{ tables: Summary[] }>("GET", "/tables?limit=100");
  return tables.find((one) => one.game === game && one.deal === "real" && one.outcome && one.seats[0].role);
}
