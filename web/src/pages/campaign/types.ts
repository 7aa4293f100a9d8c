import type { Schemas } from "$lib/api/types";
import type { CharacterSheet, MapMarks, Objective } from "../../games/legacy/types";

export interface Change {
  kind: string;
  [field: string]: string | number | boolean;
}

/** How the group speaks of a city and of a character. */
export interface Names {
  city(id: string): string;
  character(role: string): string;
}

/** What a decision would change. */
export type Present = Pick<CampaignView, "panic" | "funding">;

export interface Option {
  id: string;
  title: string;
  text: string;
  changes: Change[];
}

/** Something of the story that has been opened. */
export interface Item {
  kind: "card" | "dossier" | "box" | "ending";
  number: number;
  month: number;
  title: string;
  text: string;
  changes: Change[];
  /** A lost game opened it. */
  loss: boolean;
  /** Its month has a picture. */
  pictured: boolean;
  /** Of a decision. While it is open, each option has the changes that it would make. */
  options?: Option[];
  chosen?: string | null;
}

/** How a character was lost. */
export interface Fate {
  month: number;
  reason: "outbreak" | "exposure" | "fall" | "story" | "unknown";
  city: string | null;
  text: string;
}

/** What a game left behind. */
export interface Aftermath {
  scars: { role: string; scar: string }[];
  upgrades_lost: { role: string; upgrade: string }[];
  lost: { role: string; name: string; fate: Fate }[];
  panic: { city: string; before: number; after: number }[];
  ruins: string[];
  funding: { before: number; after: number };
  next: { month: number; attempt: number } | null;
}

export interface Score {
  total: number;
  parts: { figure: string; label: string; count: number; points: number }[];
  rank: { title: string; text: string } | null;
  ranks: { title: string; from: number | null; earned: boolean }[];
}

export interface Played {
  month: number;
  attempt: number;
  funding: number;
  date: string;
  players: { name: string; role: string }[];
  outcome: string;
  met: string[];
  lost: string[];
  upgrades: string[];
  /** Both are null for a game that an earlier release recorded. */
  left: Aftermath | null;
  map: MapRecord | null;
}

export type MapRecord = Pick<
  CampaignView,
  "panic" | "starting_stations" | "ruined_stations" | "isolated" | "pieces"
>;
export type Recorded = Played & { left: Aftermath; map: MapRecord };

export interface Character extends CharacterSheet {
  role: string;
  name: string;
  slots: number;
  lost: boolean;
  games: number;
  wins: number;
  fate: Fate | null;
}

export interface CampaignView extends MapMarks {
  name: string;
  story: { title: string; blurb: string };
  stage: "reading" | "ready" | "playing" | "naming" | "upgrades" | "over";
  month: number;
  attempt: number;
  funding: number;
  needed: number;
  bonus: string[];
  stop: { on: string; count: number } | null;
  calendar: Played[];
  /** By the month's number. */
  notes: Record<string, string>;
  journal: Item[];
  unread: Item[];
  interlude: Item[];
  boxes: { number: number; opened: boolean }[];
  dossiers: { opened: number; total: number };
  characters: Character[];
  diseases: Record<string, { name: string; mutations: number; eradicated: number }>;
  ruined_stations: string[];
  isolated: string[];
  destroyed: string[];
  stickers: Record<string, number>;
  rules: { letter: string; module: string }[];
  retired: string[];
  objectives: (Objective & { until: number | "met" | null })[];
  texts: string;
  to_name: { kind: "role" | "colour"; id: string }[];
  upgrades_left: number;
  choices: string[];
  score: Score | null;
  ending: Item | null;
}

export type Answer = Omit<Schemas["Campaign"], "view"> & { view: CampaignView };
export type TableStory = Omit<Schemas["TableStory"], "interlude"> & { interlude: Item[] };
export type CampaignSummary = Schemas["CampaignSummary"];
