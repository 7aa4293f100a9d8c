import { api } from "$lib/api/client";
import type { Schemas } from "$lib/api/types";
import type { LiveSession } from "$lib/session/live.svelte";
import type { Advice } from "../panels/plans";

export type Coaching = Omit<Schemas["Coaching"], "yours" | "best"> & { yours: Advice; best: Advice };

const underWay: Record<string, Promise<unknown>> = {};

/** The server takes one question of a kind at a time, so each waits for the last, and is dropped if outdated. */
export function askInTurn<T>(
  session: LiveSession,
  kind: "hint" | "coach" | "warning",
  wanted: () => boolean,
  body?: object,
): Promise<T | null> {
  const ask = () => (wanted() ? api<T>("POST", `${session.room.path}/${kind}`, body) : null);
  const answer = (underWay[kind] ?? Promise.resolve()).then(ask, ask);
  underWay[kind] = answer;
  return answer;
}

/** Whether one of this browser's seats is in the middle of its own actions. */
export function acting(session: LiveSession): boolean {
  const { prompt } = session.table.views[session.table.active];
  return prompt?.kind === "actions" && session.controls(prompt.seat as number) && !session.table.ask;
}
