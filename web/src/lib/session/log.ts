import type { Entry } from "$lib/api/types";
import type { LogLine } from "./types";

/** The lines of an entry that follows `before`. */
export function linesOf({ seq, ply, facts }: Entry, before: LogLine | undefined): LogLine[] {
  let turn = before?.turn ?? null;
  return facts.map((fact, index) => {
    if (fact.kind === "turn-started") turn = fact.seat as number;
    return { id: `${seq}.${index}`, seq, ply, fact, turn };
  });
}

export function logOf(entries: Entry[]): LogLine[] {
  const log: LogLine[] = [];
  for (const entry of entries) log.push(...linesOf(entry, log.at(-1)));
  return log;
}
