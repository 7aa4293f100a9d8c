import type { Component } from "svelte";
import type { Aids, Refusal, Session, View } from "$lib/session/types";
import type { Geography, MapData, Point } from "./map/geography";

export interface Player {
  role: string | null;
  city: string | null;
  /** A count when the hand is hidden. */
  hand: string[] | number;
  shown?: string[];
  stored?: string | null;
  hand_limit: number;
  cure_needs?: Record<string, number>;
  /** Of the cures that do not simply take cards of their colour. */
  cure_progress?: Record<string, { held: number; needed: number }>;
}

/** A table's map, with its box's colours and figures. */
export interface BoardData extends MapData {
  colours: string[];
  limits: Record<"outbreaks" | "city_cubes" | "actions" | "epidemics" | "cure_cards", number> &
    Partial<Record<string, number>>;
  rates: number[];
  epidemic_cards: string[];
  /** The other player cards that act as they are drawn. */
  effect_cards: string[];
  /** The infection cards that are no city's, each as often as the game has it. */
  infection_effects: string[];
  /** All that can be in force. */
  lasting_rules: string[];
}

export interface CitiesView extends View {
  players: Player[];
  cubes: Record<string, Record<string, number>>;
  supply: Record<string, number>;
  stations?: string[];
  cured?: string[];
  eradicated?: string[];
  outbreaks: number;
  epidemics: number;
  rate: number;
  turns_left: number;
  player_deck: number;
  infection_deck: number;
  player_discard: string[];
  infection_discard: string[];
  waiting: string[];
  in_force?: string[];
  /** The disease that the epidemics' effects are aimed at. Null until it is known. */
  strain?: string | null;
  known?: { infection_layers?: string[][]; player_top?: string[]; player_piles?: { size: number }[] };
}

export interface CitiesAids extends Aids {
  odds?: { cities: Record<string, number>; epidemic: number };
  /** By pawn, why each near city cannot be reached along the links. */
  barriers?: Record<number, Record<string, Refusal>>;
}

export type CitiesSession<V extends CitiesView = CitiesView, B extends BoardData = BoardData> = Session<
  V,
  B,
  CitiesAids
>;

/** Something on the table that can be clicked. A cube is `CITY:COLOUR`, a link `CITY:CITY`, a seat its number. */
export interface Target {
  kind: string;
  id: string;
}

export interface Leg {
  verb: string;
  from: string;
  to: string;
}

/** One thing that a player can choose, with what it costs. */
export interface Offer {
  label: string;
  moves: string[];
  actions?: number;
  cards?: string[];
  /** How many more cards will have to be picked to pay for it. */
  choose?: number;
  /** What makes it dearer than usual, each as `KIND:ID`. */
  causes?: string[];
  legs?: Leg[];
  target?: Target | null;
  /** The moves are alternatives, to be chosen among next, and not a sequence. */
  several?: boolean;
}

export type Icon = Component<{ size?: number }>;

/** What sets one map game's table apart from another's. */
export interface MapConfig<V extends CitiesView = CitiesView> {
  geography: Geography;
  /** The verbs that move a pawn to their first argument, with their icons. */
  travel: Record<string, Icon>;
  /** Those of them that follow the links. */
  ground: string[];
  /** The journeys in which a seat that is named comes along. In the others it is the one that is moved. */
  passengers?: string[];
  /** The verbs that a click on the map makes only after their button, since they reach nearly every city. */
  buttonFirst?: string[];
  /** The links that a leg along the ground follows, where it passes several cities. */
  stages?(leg: Leg, view: V): Leg[];
  /** The buttons that are always there, in order: `map-action-VERB`. Any other verb gets one while it is legal. */
  actions: Record<string, Icon>;
  /** The icons of the other verbs. */
  icons?: Record<string, Icon>;
  /** More entries for the map's key, `map-key-ENTRY`, and what draws them in a box of 48 by 38. */
  key?: { entries: string[]; Mark: Component<{ entry: string }> };
  /** Room to keep beside each city for the game's own badges, as [width, height]: see `ui.layout`. */
  badges?: Record<string, Point>;
  /** The picks among infection cards, whose cards then show their cities' cubes. */
  infectionSteps?: string[];
  /** Where on the table a move is made, if the usual reading does not say. */
  target?(words: string[], view: V): Target | null | undefined;
  /** By default `view.cured`. */
  cured?(view: V): string[];
  /** City to the colour of its building, or null for a plain one. By default `view.stations`. */
  buildings?(view: V): Record<string, string | null>;
  /** Further sentences about a city, for its tip and for screen readers. */
  cityNotes?(session: CitiesSession<V>, city: string): string[];
  regionNotes?(session: CitiesSession<V>, region: string): string[];
  /** What one of a pick's answers does, to be read before choosing it. */
  explain?(view: V, target: Target): string | undefined;
  /** The event that a city card also carries. */
  cardEvent?(view: V, card: string): string | undefined;
}
