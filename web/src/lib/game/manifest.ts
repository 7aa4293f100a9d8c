import type { Component } from "svelte";
import type { Description } from "$lib/api/types";
import type { GameModule } from "$lib/session/types";
import type { Editor } from "./editing";

/** A chapter of the rules page. Its text is `rules-ID`, or the game's own `GAME-rules-ID`. */
export interface Chapter {
  id: string;
  /** Things listed under it, each with the name `KIND-ID` and the message that explains it. */
  kind?: string;
  entries?: (string | number)[];
  /** Entries of several kinds, after those. */
  more?: { kind: string; entries: (string | number)[] }[];
}

export interface LessonStep {
  id: string;
  /** What the player is to play. Without any, the step is only read. */
  moves?: string[];
  /** The city that it is about. */
  city?: string;
  /** A selector for the thing to point at, where the move does not tell. */
  point?: string;
}

export interface Lesson {
  position: object;
  steps: LessonStep[];
}

/** Sets the options that a group's own box has gained. It may rule out some roles, as `absent`. */
export type KeepsakesForm = Component<
  {
    options: Record<string, unknown>;
    /** Only what bears on the decks. */
    brief: boolean;
    onchange: (name: string, value: unknown) => void;
    absent: string[];
  },
  Record<string, never>,
  "absent"
>;

type Lazy<T> = () => Promise<{ default: T }>;

/**
 * The default export of `games/ID/manifest.ts`, which also imports the game's palette.
 * The home page loads every manifest, so whatever is large is fetched on demand.
 */
export interface GameManifest<D extends Description = Description> {
  /** SVG in a box of 600 by 440. */
  Cover: Component;
  /** The page that its plate opens, in place of a new game's dialog. */
  page?: string;
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own view, board and aids
  table: Lazy<GameModule<any, any, any>>;
  /** A bare id is a chapter without entries. */
  rules(game: D): (Chapter | string)[];
  lesson?: Lazy<Lesson>;
  /** Whether a real table can follow its decks alone. */
  decksOnly?: boolean;
  keepsakes?: Lazy<KeepsakesForm>;
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own session
  editor?: Lazy<Editor<any>>;
}
