import type { Fact, Prompt } from "$lib/session/types";

/** A card or a die that the table waits to be told. */
export interface Question extends Prompt {
  question: string;
  /** Each possible answer's chance. */
  answers: Record<string, number>;
  impossible: string[];
  /** Where an impossible answer must take the place of something, what that can be. */
  instead: string[];
  /** The answers given so far, where several cards or dice act together. */
  told: string[];
  /** The move that it interrupts. */
  move: string | null;
  /** For an answer that the next question is about, that question's answers. */
  next: Record<string, string[]>;
}

export interface Reminder {
  seat: number;
  /** The last one uses the event or power, and any others lead there. */
  moves: string[];
}

/** What a real table is asked next: see `Guidance` in the server's responses. */
export interface Guidance {
  question: Question | null;
  before: string[];
  facts: Fact[];
  offers: Reminder[];
  since: number;
  thinking: boolean;
}

/** What a board may tell of its cards, whatever the game. */
export interface CardFacts {
  cities?: { id: string; colour: string }[];
  epidemic_cards?: string[];
  /** Every name of each card, in lower case and without accents or spaces. */
  spellings?: Record<string, string[]>;
}
