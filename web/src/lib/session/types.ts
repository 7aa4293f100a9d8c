import type { Component } from "svelte";
import type { RealSession } from "$lib/real/session.svelte";
import type { Question } from "$lib/real/types";
import type { Voice } from "$lib/sound/synth";
import type { Sketch } from "$lib/table/ending/types";
import type { Variables } from "$lib/text/i18n.svelte";
import type { Kinds } from "$lib/text/names";
import type { Beat, SceneRule } from "./scenes";

export interface Fact {
  kind: string;
  [field: string]: unknown;
}

export interface Prompt {
  kind: string;
  seat: number;
  step?: string;
  of?: string;
  optional?: boolean;
  /** Of its fields, and as `pick` of its answers. */
  kinds?: Kinds;
  causes?: string[];
  [field: string]: unknown;
}

/** What every game's view has. */
export interface View {
  game: string;
  options?: Record<string, unknown>;
  difficulty?: string | null;
  phase?: string;
  seat: number | null;
  turn: number;
  actions?: number;
  outcome: string | null;
  players: { role: string | null }[];
  prompt: Prompt | null;
  moves: string[];
  /** The actions that this game has gained, which the catalogue keeps sealed. */
  verbs?: Record<string, { kinds: string[] }>;
}

export interface Refusal {
  code: string;
  details?: Record<string, unknown>;
  kinds?: Kinds;
}

export interface Aids {
  /** By place, the colours in which one more cube or die would break out. */
  brink?: Record<string, string[]>;
  costs?: Record<string, { actions?: number; cards?: string[]; reveals?: boolean; causes?: string[] }>;
  unavailable?: Record<string, Refusal>;
  stop?: string | null;
}

export interface Way {
  moves: string[];
  path: { verb: string; city: string }[];
  actions: number;
  cards: string[];
  causes: string[];
}

export interface Route {
  pawn: number;
  city: string;
  ways: Way[];
}

export interface Seat {
  name: string;
  kind: "human" | "bot" | "open";
  mine: boolean;
  connected: boolean;
}

export interface LogLine {
  id: string;
  seq: number;
  ply: number;
  fact: Fact;
  /** The seat whose turn it was. */
  turn: number | null;
}

/** A role that a seat had before the log's line number `until`, or all along so far. */
export interface FormerRole {
  seat: number;
  role: string;
  until?: number;
}

export interface Plan {
  moves: string[];
  seat: number;
  /** For each move, the facts of the pawns that it moves. A plain journey needs none. */
  moved?: Record<string, unknown>[][];
  /** Where each pawn stood at its start, if that is past. */
  places?: (string | number | null)[];
  /** Only advice has them, and only its steps are numbered on a map. */
  reasons?: unknown[];
  /** Whether a close view should keep its last step in sight. */
  followed?: boolean;
}

export interface Ping {
  id: number;
  place: string;
  name: string;
}

/** All that a game's table knows and can do. It holds no rules: it offers the moves that it is sent. */
export interface Session<V extends View = View, B = unknown, A = Aids> {
  readonly game: string;
  readonly view: V;
  readonly board: B;
  readonly aids: A | null;
  readonly routes: Route[];
  /** The routes come a moment after the view. */
  readonly routing: boolean;
  readonly seats: Seat[];
  /** The seat that this browser acts as now; null for a spectator. */
  readonly seat: number | null;
  /** What this browser may play now, over all its seats. */
  readonly moves: string[];
  readonly readOnly: boolean;
  readonly busy: boolean;
  readonly canUndo: boolean;
  readonly log: LogLine[];
  /** What is being played out, and its first fact. */
  readonly beat: Beat | null;
  readonly fact: Fact | null;
  readonly animating: boolean;
  readonly pings: Ping[];
  highlight: string | null;
  plan: Plan | null;
  /** True while the next click on a place should point at it. */
  pointing: boolean;
  /** At a real table, the cards that could be told now, of which a city's can be clicked on the map. */
  readonly answers: string[];

  controls(seat: number): boolean;
  can(move: string): boolean;
  play(moves: string | string[]): Promise<boolean>;
  undo(): Promise<boolean>;
  restart(): Promise<boolean>;
  cancel(): Promise<boolean>;
  skip(): void;
  point(place: string): void;
  tell(answer: string): void;
  /** Stops the countdown, if one runs, so that the player has time to play an event. */
  hold(): void;

  has(id: string): boolean;
  t(id: string, variables?: Variables): string;
  name(kind: string, id: string | number): string;
  seatName(seat: number): string;
  /** A seat's name as a message's variable, which `t` fits into the sentence. */
  who(seat: number): string;
  /** For a move of a plan, give its arguments' kinds too, as the server sent them. */
  moveText(move: string, kinds?: string[]): string;
  variables(fact: Fact): Variables;
  refusalText(refusal: Refusal): string;
  factText(fact: Fact): string | null;
  /** Why something is unavailable, by its key in the aids. */
  reason(key: string): string | null;
}

/** What a manifest's `table` loads. */
export interface GameModule<V extends View = View, B = unknown, A = Aids> {
  Table: Component<{ session: Session<V, B, A> }>;
  /** Milliseconds to dwell on a fact. */
  duration?(fact: Fact): number;
  /** Its great moments. */
  scenes?: SceneRule<V, B>[];
  voice?: Voice;
  /** Its board in small, for the end screen's replay and picture. */
  sketch?(board: B): Promise<Sketch>;
  /** Brings a scratch copy of the view to just after the fact. */
  apply?(view: V, fact: Fact, board: B): void;
  /** Further variables for a fact's or a prompt's message. */
  variables?(fact: Fact, session: Session<V, B, A>): Variables;
  /** Changes when the board's `texts` have, so that they are fetched again. */
  textsVersion?(view: V): unknown;
  /** The name of a thing that has no message `KIND-ID`. */
  name?(kind: string, id: string): string | undefined;
  /** By default `view.cured`. */
  cured?(view: V): string[];
  formerRoles?(log: LogLine[]): FormerRole[];
  /** At a real table. */
  real?: {
    /** By question, what offers its answers in place of the usual chips. */
    answers?: Record<string, Component<{ session: RealSession; question: Question }>>;
    /** What Decks only shows in place of the table. */
    Decks?: Component<{ session: Session<V, B, A> }>;
    /** If the fact is a look at cards that may then be rearranged, their order now, from the top. */
    reordered?(fact: Fact, view: V): string[] | undefined;
  };
}
