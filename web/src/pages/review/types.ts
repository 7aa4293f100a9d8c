import type { Schemas } from "$lib/api/types";
import type { Aids, View } from "$lib/session/types";

export type Moment = Omit<Schemas["Moment"], "view" | "aids"> & { view: View; aids: Aids };
export type Turn = Schemas["TurnReview"];

/** Percentage points. */
export function points(chance: number): number {
  return Math.round(chance * 100);
}

/** The chance that follows a turn: the next one's, or the result. Null while that is still open. */
export function following(turns: Turn[], index: number, outcome: string | null): number | null {
  return turns[index + 1]?.win ?? (outcome ? Number(outcome === "won") : null);
}

/** The turns whose choices cost most, the worst first. */
export function mistakes(turns: Turn[]): Turn[] {
  return turns
    .filter(({ cost, better }) => better && points(cost) > 2)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, 3);
}
