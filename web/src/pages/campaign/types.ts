import type { Schemas } from "$lib/api/types";
import type { CharacterSheet, MapMarks, Objective } from "../../games/legacy/types";

export interface Change {
  kind: string;
  [field: string]: string | number | boolean;
}

/** Something of the story that has been opened. */
export interface Item {
  kind: "card" | "dossier" | "box" | "ending";
  number: number;
  month: number;
  title: string;
  text: string;
  changes: Change[];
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
}

export interface Character extends CharacterSheet {
  role: string;
  name: string;
  slots: number;
  lost: boolean;
  games: number;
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
  score: { total: number; parts: { figure: string; label: string; count: number; points: number }[] } | null;
  ending: Item | null;
}

export type Answer = Omit<Schemas["Campaign"], "view"> & { view: CampaignView };
export type TableStory = Omit<Schemas["TableStory"], "interlude"> & { interlude: Item[] };
export type CampaignSummary = Schemas["CampaignSummary"];
