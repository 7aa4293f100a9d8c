import type { Schemas } from "$lib/api/types";

export type Recap = Schemas["Recap"];
export type Frame = Schemas["RecapFrame"];

/** Turns a colour token, such as `sea`, into a colour that a canvas takes. */
export type Palette = (token: string) => string;

/** A game's board in small, for the replay and the picture. */
export interface Sketch {
  width: number;
  height: number;
  places: Record<string, number[]>;
  /** The size of a cube or a die. */
  piece: number;
  /** How far below its place's middle a pawn stands. */
  pawnDrop: number;
  /** All that never moves. */
  paint(pen: CanvasRenderingContext2D, palette: Palette): void;
}

/** What the end screen says, for the picture too. */
export interface Story {
  won: boolean;
  title: string;
  why: string;
  closeness: string;
  tallies: { label: string; count: number }[];
  team: { name: string; role: string | null; cures: string[]; deeds: string[] }[];
}
