/** The Cure's dice, places and facts in words. */

import type { Fact } from "$lib/session/types";
import { t, type Variables } from "$lib/text/i18n.svelte";
import { named } from "$lib/text/names";
import { BIOHAZARD, type CureSession, type CureView } from "./types";

export function faceName(face: string): string {
  const [a, b] = face.split("/").map((symbol) => t(`face-${symbol}`));
  return b ? t("dice-face-or", { a, b }) : a;
}

export function name(kind: string, id: string): string | undefined {
  if (kind === "face") return faceName(id);
  if (kind === "pips") return t("dice-pips", { pips: Number(id) });
  return kind === "place" ? named("cure", "region", id) : undefined;
}

function stage({ used, dice, spare_treats, moves }: CureView): string {
  if (used.includes("cure")) return "tried";
  if (used.includes("give")) return "given";
  if (!dice) return moves.includes("end") ? "locked" : "roll";
  if (spare_treats) return "spare";
  return dice.length ? "dice" : "spent";
}

export function variables(fact: Fact, session: CureSession): Variables {
  const found: Variables = {};
  if (fact.kind === "samples-given") found.count = (fact.owners as number[]).length;
  if (fact.kind === "cure-rolled") found.target = session.board.limits.cure_total;
  if (fact.kind === "actions") found.stage = stage(session.view);
  if (fact.kind === "window") found.count = session.view.biohazards;
  if (fact.kind === "dice-rolled") {
    const faces = [...(fact.faces as string[]), ...Array<string>(fact.biohazards as number).fill(BIOHAZARD)];
    // No "and" before the last, since a face may have an "or" of its own.
    found.faces = faces.map(faceName).join(", ");
  }
  return found;
}
