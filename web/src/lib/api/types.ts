import type { Aids, Fact, View } from "$lib/session/types";

export interface Option {
  type: string;
  default: unknown;
  choices?: string[];
}
export interface Description {
  id: string;
  players: number[];
  difficulties: string[];
  roles: string[];
  options: Record<string, Option>;
}
export interface Catalogue {
  games: Description[];
  bots: string[];
  languages: string[];
}
export interface Visitor {
  host: boolean;
  addresses: string[];
  reach: "machine" | "network" | "internet";
}
export interface Summary {
  id: string;
  game: string;
  difficulty: string;
  status: string;
  outcome: string | null;
  shared: boolean;
  owner: boolean;
  campaign: string | null;
  turns: number;
  seats: { name: string; role: string | null; kind: string; yours: boolean }[];
  your_turn: boolean;
  created: number;
  updated: number;
  damaged: boolean;
}
export interface Entry {
  seq: number;
  ply: number;
  seat: number | null;
  move: string | null;
  facts: Fact[];
}
export interface TableSeat {
  name: string;
  kind: "person" | "bot" | "open";
  bot: string | null;
  role: string | null;
  yours: boolean;
  connected: boolean;
  face_up: boolean;
  stops: "always" | "matters" | "never";
  allow_people: boolean;
  allow_bots: boolean;
}
export interface Message {
  n: number;
  name: string;
  seat: number | null;
  text: string;
  at: number;
  yours: boolean;
}
export interface Table {
  id: string;
  game: string;
  difficulty: string;
  options: Record<string, unknown>;
  status: string;
  shared: boolean;
  deal: string;
  campaign: string | null;
  version: number;
  seq: number;
  ply: number;
  you: { owner: boolean; seats: number[]; may_sit: boolean; name: string; seen: number };
  seats: TableSeat[];
  spectators: number;
  views: View[];
  aids: Aids[];
  active: number;
  entries: Entry[];
  since: number | null;
  undo: { undo: boolean; restart: boolean; cancel: boolean };
  awaited: number[];
  ask: null | { id: string; kind: string; by: number; moves: string[]; waiting: number[] };
  refused: null | { kind: string; by: number; seat: number };
  clock: null | { kind: string; ms: number | null; waiting: number[] };
  pace: string;
  paused: boolean;
  links: null | { invite: string; watch: string };
  secrets: null | Record<string, unknown>;
  next: string | null;
}
