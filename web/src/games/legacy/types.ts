import type { Session } from "$lib/session/types";
import type { Desk } from "../cities/desk.svelte";
import type { BoardData } from "../cities/map/geography";
import type { CitiesAids, CitiesView, Player } from "../cities/types";

export interface Sheet {
  scars: string[];
  upgrades: string[];
}

export interface Objective {
  goal: string;
  count: number;
  mandatory: boolean;
  met?: boolean;
}

/** How to draw a piece. The client knows none of them beforehand. */
export interface Drawing {
  of: "city" | "colour" | "seat" | "count";
  /** A path to stroke in a square of 24. */
  icon: string;
  tone: "good" | "bad" | "neutral" | "quiet";
}

/** The marks on a map, in a game or between games. */
export interface Marked {
  panic: Record<string, number>;
  starting_stations: string[];
  city_events: Record<string, string>;
  pieces: Record<string, (string | number)[] | number>;
  legend: Record<string, Drawing>;
}

export interface LegacyView extends CitiesView, Marked {
  options: { warm_up?: boolean };
  players: (Player & Sheet)[];
  walled: string[];
  mutations: Record<string, number>;
  objectives: Objective[];
  progress: number[];
  needed: number;
  /** The fewest objectives that must still be met, the mandatory ones among them. */
  to_win: number;
  bench: (Sheet & { role: string })[];
  modules: string[];
  verbs: Record<string, { travel: boolean; kinds: string[] }>;
  resumed: number;
}

export type LegacySession = Session<LegacyView, BoardData, CitiesAids>;
export type LegacyDesk = Desk<LegacyView>;
