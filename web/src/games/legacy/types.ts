import type { Session } from "$lib/session/types";
import type { BoardData, CitiesAids, CitiesView, Player } from "../cities/types";
import type { MapUiState } from "../cities/ui-state.svelte";

export interface CharacterSheet {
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
export interface PieceIcon {
  of: "city" | "colour" | "seat" | "count";
  /** Its whole outline, in a square of 24. */
  icon: string;
  /** The outline's parts from back to front, each with its paint. */
  layers: [paint: string, path: string][];
  /** A way across the map that joins its cities. */
  route: string | null;
  tone: "good" | "bad" | "neutral" | "quiet";
}

/** The marks on a map, in a game or between games. */
export interface MapMarks {
  panic: Record<string, number>;
  starting_stations: string[];
  city_events: Record<string, string>;
  pieces: Record<string, (string | number)[] | number>;
  legend: Record<string, PieceIcon>;
}

export interface LegacyView extends CitiesView, MapMarks {
  options: { warm_up?: boolean; funded?: string[] };
  players: (Player & CharacterSheet)[];
  walled: string[];
  mutations: Record<string, number>;
  objectives: Objective[];
  progress: number[];
  needed: number;
  /** The fewest objectives that must still be met, the mandatory ones among them. */
  to_win: number;
  bench: (CharacterSheet & { role: string })[];
  modules: string[];
  verbs: Record<string, { travel: boolean; kinds: string[]; icon?: string }>;
  resumed: number;
}

export type LegacySession = Session<LegacyView, BoardData, CitiesAids>;
export type LegacyUiState = MapUiState<LegacyView>;
