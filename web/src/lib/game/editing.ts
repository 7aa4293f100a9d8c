// What a game tells the position editor, through its manifest's `editor`.
import type { ApiError } from "../api/client";
import type { Description } from "../api/types";
import type { Session } from "../session/types";

// biome-ignore lint/suspicious/noExplicitAny: a position is free-form JSON, which the server checks
export type Draft = Record<string, any>;

/** What was entered and has no place in the position for now, such as events that are switched off. */
export function aside(draft: Draft): Draft {
  draft.aside ??= {};
  return draft.aside;
}

/** Takes those keys out of an object, and returns them. */
export function taken(from: Draft, keys: string[]): Draft {
  const found = Object.fromEntries(keys.filter((key) => from[key] != null).map((key) => [key, from[key]]));
  for (const key of keys) delete from[key];
  return found;
}

/** What a click on a place of the board does. */
export interface Tool {
  label: string;
  /** A disease's or a seat's mark, to show in place of the label. */
  colour?: string;
  seat?: number;
  /** More than the label says, for a tooltip. */
  detail?: string;
  /** It takes two places, one after the other. */
  pair?: boolean;
  /** The kind of place that it takes, if not the board's usual one. Those are pointed at as `KIND:ID`. */
  on?: string;
  use(draft: Draft, place: string, earlier: string): void;
}

export interface Field {
  label: string;
  /** A list where several can be chosen: `set` then turns one on or off. */
  value: string | number | (string | number)[];
  options: [value: string | number, label: string][];
  /** The options are a run of numbers, to step through. */
  stepped?: boolean;
  /** It is fixed at the deal, so no correction of a game in play offers it. */
  dealt?: boolean;
  set(draft: Draft, value: never): void;
}

export interface Group<T> {
  title: string;
  items: T[];
  note?: string;
  /** Neighbouring groups with the same heading are shown under it, one at a time. */
  heading?: string;
}

export interface Editor<S = Session> {
  /** An empty table's keys, beside its players. */
  blank?(game: Description): Draft;
  /** A new seat's keys, beside its role. */
  player(game: Description): Draft;
  tools(session: S): Group<Tool>[];
  fields(session: S, draft: Draft): Group<Field>[];
  /** A player's keys that go with the role, and not with the seat. */
  belongings?: string[];
  /** After a change of who is seated: `left` are the players who are gone. */
  reseated?(draft: Draft, left: Draft[]): void;
  /** Puts the events aside, or back. */
  switchEvents(draft: Draft, on: boolean, session: S): void;
  /** The change that sets out the pieces which an option has just brought, if it brought any. */
  setOut?(before: S, now: S): ((draft: Draft) => void) | undefined;
  /** Takes back the least that a refused change clashes with, and returns the message that says so. */
  giveWay?(draft: Draft, refusal: ApiError): string | undefined;
}

export function numbered(
  label: string,
  value: number,
  most: number,
  set: (draft: Draft, value: number) => void,
): Field {
  return {
    label,
    value,
    set,
    stepped: true,
    options: Array.from({ length: Math.max(most, value) + 1 }, (_, n) => [n, `${n}`]),
  };
}

export function without<T>(list: T[] | undefined, item: T): T[] {
  return (list ?? []).filter((each) => each !== item);
}

export function toggled<T>(list: T[] | undefined, item: T): T[] {
  return list?.includes(item) ? without(list, item) : [...(list ?? []), item];
}

/** `counts` with one of them changed. Positions list no zeros. */
export function counted(counts: Draft | undefined, key: string, count: number): Draft {
  const { [key]: _, ...rest } = counts ?? {};
  return count ? { ...rest, [key]: count } : rest;
}

/** One more of a colour in a place; after the `most`, none. */
export function cycled(places: Draft | undefined, place: string, colour: string, most: number): Draft {
  const here = counted(places?.[place], colour, ((places?.[place]?.[colour] ?? 0) + 1) % (most + 1));
  const { [place]: _, ...rest } = places ?? {};
  return Object.keys(here).length ? { ...rest, [place]: here } : rest;
}
