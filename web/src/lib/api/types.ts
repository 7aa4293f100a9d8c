// The server's own types, which `npm run check` generates, with the engine's data filled in.

import type { Guidance } from "$lib/real/types";
import type { Aids, Fact, View } from "$lib/session/types";
import type { Kinds } from "$lib/text/names";
import type { components } from "./schema";

export type Schemas = components["schemas"];
type With<Base, Fields> = Omit<Base, keyof Fields> & Fields;

/** The kinds of each verb's arguments, of each fact's fields, and of a field anywhere else. */
export interface Grammar {
  moves: Record<string, string[]>;
  facts: Record<string, Kinds>;
  fields: Kinds;
}

/** What comes into play once every choice in `needs` is made, among a game's options. */
export interface Addition {
  needs: string[];
  roles: string[];
  events: string[];
  cards: string[];
}

export interface Description {
  id: string;
  players: number[];
  difficulties: string[];
  roles: string[];
  /** The roles that several seats may have. */
  repeating_roles?: string[];
  events: string[];
  added?: Addition[];
  /** The house rules that are numbers. */
  house?: Record<string, { low: number; high: number; usual: number | null }>;
  colours: string[];
  limits: Record<string, number>;
  /** On a map, the city in which pawns start. */
  start?: string;
  grammar: Grammar;
  options: Record<string, { type: string; default: unknown; choices?: string[] }>;
}

export type Catalogue = With<Schemas["Catalogue"], { games: Description[] }>;
export type Visitor = Schemas["Session"];
export type Summary = Schemas["Summary"];
export type Message = Schemas["Message"];
export type TableSeat = Schemas["Seat"];
export type Entry = With<Schemas["Entry"], { facts: Fact[] }>;
export type Table = With<
  Schemas["Table"],
  { views: View[]; aids: Aids[]; entries: Entry[]; real: Guidance | null }
>;
