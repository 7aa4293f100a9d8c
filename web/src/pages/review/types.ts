import type { Schemas } from "$lib/api/types";
import type { Aids, View } from "$lib/session/types";
import type { Advice } from "$lib/table/panels/plans";
import { language } from "$lib/text/i18n.svelte";

export type Moment = Omit<Schemas["Moment"], "view" | "aids"> & { view: View; aids: Aids };
type Reviewed = Advice & { ply: number };
export type Turn = Omit<Schemas["TurnReview"], "better" | "played"> & {
  better: Reviewed | null;
  played: Reviewed | null;
};
export type Analysis = Omit<Schemas["Analysis"], "turns"> & { turns: Turn[] };
export type Faulty = Turn & { better: Reviewed; played: Reviewed };

/** Percentage points. */
export function points(chance: number): number {
  return Math.round(chance * 100);
}

export function signed(chance: number): string {
  return points(chance).toLocaleString(language.current, { signDisplay: "exceptZero" }).replace("-", "−");
}

/** Whether the look-ahead has borne out that a better plan was passed over. */
export function isFaulty(turn: Turn | undefined): turn is Faulty {
  return ["slip", "mistake", "blunder"].includes(turn?.played?.grade ?? "");
}

/** The turns whose choices cost most, in their order. */
export function mistakes(turns: Turn[]): Faulty[] {
  return turns
    .filter(isFaulty)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, 6)
    .sort((one, other) => one.turn - other.turn);
}

/** The last moment that is no later than a ply. */
export function indexOf(moments: Moment[], ply: number): number {
  return Math.max(
    0,
    moments.findLastIndex((each) => each.ply <= ply),
  );
}
