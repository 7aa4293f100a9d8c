import type { Aids, Session, View } from "$lib/session/types";

export const BIOHAZARD = "biohazard";

/** Regions go by their numbers, and other places by a word. */
export const isRegion = (place: string): boolean => /^\d+$/.test(place);

/** Dice by colour. */
export type Dice = Record<string, number>;

export interface CurePlayer {
  role: string;
  region: number;
  /** By colour, the seats whose dice they lock. */
  samples: Record<string, number[]>;
  helicopter: boolean;
}

export interface CureView extends View {
  players: CurePlayer[];
  regions: Record<string, Dice>;
  centre: Dice;
  cdc: Dice;
  /** With the drawn dice. */
  bag: Dice;
  drawn: Dice;
  cured: string[];
  track: number;
  rate: number;
  outbreaks: number;
  events: string[];
  event_deck: number;
  known: { unseen: string[]; bottom: string[] };
  dice: string[] | null;
  biohazards: number;
  spare_treats: number;
  used: string[];
  waiting: string[];
  supported: number[];
  cure_roll: { colour: string; pips: number[]; total: number } | null;
  cure_in_reach: boolean;
}

export interface CureBox {
  colours: string[];
  regions: string[];
  limits: Record<"outbreaks" | "dice" | "region_dice" | "cure_total" | "events", number>;
  /** The events that serve whoever buys them, for as long as that seat is `supported`. */
  buyer_events: string[];
  infection_dice: Record<string, number[]>;
  infection_track: { last: number; epidemics: number[]; rates: Record<string, number> };
  role_dice: Record<string, { count: number; faces: string[] }>;
  event_costs: Record<string, number>;
  cure_bonus: Record<string, number>;
}

export interface CureAids extends Aids {
  costs?: Record<string, { faces: string[]; reveals: boolean }>;
  odds: {
    /** By seat and colour: the chance with each number of samples. */
    cures: Record<string, number[]>[];
    /** By the number of dice. */
    rolls: Record<"biohazard" | "epidemic" | "defeat", number>[];
    infection: { outbreak: number; defeat: number; regions: Record<string, number> };
    second_opinion: Record<string, number>;
  } | null;
}

export type CureSession = Session<CureView, CureBox, CureAids>;
