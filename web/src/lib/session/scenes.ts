/** Divides an update's facts into beats, and holds each great moment to two seconds. */
import type { Fact, GameModule, View } from "./types";

/** Milliseconds. The rest of the two seconds is for a slow device's last frame. */
export const LONGEST_SCENE = 1900;

/** How a game stages one kind of great moment. */
export interface SceneRule<V extends View = View, B = unknown> {
  kind: string;
  /** `later` are the update's other facts, and `view` is where they lead. */
  opens(fact: Fact, later: Fact[], view: V, board: B): boolean;
  /** Whether a later fact is still part of it. Left out, none is. */
  holds?(fact: Fact): boolean;
  /** Milliseconds by kind of fact, in place of the game's `duration`. */
  times?: Record<string, number>;
  /** The kinds of fact that are shown at once where they follow one another. */
  together?: string[];
  /** The view's figures that it announces, which the table then shows as the update leaves them. */
  announces?: (keyof V & string)[];
}

export interface Scene {
  kind: string;
  beats: Beat[];
  announced: Partial<View>;
}

/** What is shown at one time. */
export interface Beat {
  facts: Fact[];
  /** Milliseconds. */
  time: number;
  scene: Scene | null;
}

export function beatsOf(facts: Fact[], module: GameModule, view: View, board: unknown): Beat[] {
  const beats: Beat[] = [];
  let rule: SceneRule | undefined;
  let scene: Scene | null = null;
  for (const [index, fact] of facts.entries()) {
    if (!rule?.holds?.(fact)) {
      const later = facts.slice(index + 1);
      rule = module.scenes?.find(({ opens }) => opens(fact, later, view, board));
      const announced = Object.fromEntries(rule?.announces?.map((key) => [key, view[key]]) ?? []);
      scene = rule ? { kind: rule.kind, beats: [], announced } : null;
    }
    const last = scene?.beats.at(-1);
    const time = rule?.times?.[fact.kind] ?? module.duration?.(fact) ?? 0;
    if (last && [fact, last.facts[0]].every(({ kind }) => rule?.together?.includes(kind))) {
      last.facts.push(fact);
      last.time = Math.max(last.time, time);
    } else {
      const beat = { facts: [fact], time, scene };
      beats.push(beat);
      scene?.beats.push(beat);
    }
  }
  for (const each of new Set(beats.flatMap((beat) => beat.scene ?? []))) {
    const haste = Math.max(1, timeOf(each.beats) / LONGEST_SCENE);
    for (const beat of each.beats) beat.time /= haste;
  }
  return beats;
}

export const timeOf = (beats: Beat[]): number => beats.reduce((sum, { time }) => sum + time, 0);

/** The facts of a beat's scene, as far as they have been shown. */
export function shownSoFar(beat: Beat): Fact[] {
  const beats = beat.scene?.beats ?? [beat];
  return beats.slice(0, beats.indexOf(beat) + 1).flatMap(({ facts }) => facts);
}

export const isOneOf =
  (...kinds: string[]) =>
  (fact: Fact): boolean =>
    kinds.includes(fact.kind);

/** A cure and an eradication, which every game stages alike. */
export const TRIUMPHS = ["cured", "researched", "eradicated"].map((kind) => ({
  kind,
  opens: isOneOf(kind),
  times: { [kind]: 1700 },
}));
