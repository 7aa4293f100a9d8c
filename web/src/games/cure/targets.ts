/** Which thing on the table a move is made by clicking. A thing is `PLACE`, `PLACE:COLOUR` or the like. */
import type { CureView } from "./types";

/** Where the colours of each pick lie. */
const PICKED_FROM: Record<string, string> = {
  "dice-pay-event": "cdc",
  "dice-contain": "centre",
  "dice-disinfect": "centre",
};

function pickTarget({ prompt, phase }: CureView, answer: string): string {
  if (prompt?.of === "die" || prompt?.of === "region") return answer;
  if (prompt?.of !== "colour") return `${prompt?.of}:${answer}`;
  if (prompt.step === "dice-pass-sample") return `samples-${prompt.giver}:${answer}`;
  return `${PICKED_FROM[prompt.step ?? ""] ?? (phase === "infect" ? "drawn" : "centre")}:${answer}`;
}

/** `here` is where the current player stands when the move is made. */
export function targetOf(view: CureView, move: string, here = view.players[view.turn].region): string {
  const [verb, a, b] = move.split(" ");
  switch (verb) {
    case "fly":
    case "sail":
      return a;
    case "lift":
      return b;
    case "treat":
      return `${here}:${a}`;
    case "bank":
      return `${b === "centre" ? b : here}:${a}`;
    case "release":
    case "sample":
      return `centre:${a}`;
    case "give":
    case "cure":
    case "unlock":
      return `samples-${view.turn}:${a}`;
    case "play":
      return `event:${a}`;
    case "reroll":
      return `face:${a}`;
    case "pick":
      return pickTarget(view, a);
    default:
      return verb;
  }
}

/** The things that a hinted plan touches, each with the number of its first step there. */
export function planSteps(view: CureView, moves: string[], from?: unknown): Map<string, number> {
  const steps = new Map<string, number>();
  let here = Number(from ?? view.players[view.turn].region);
  const told =
    view.prompt?.kind === "pick" ? moves.slice(0, 1) : moves.filter((move) => !/^(pick|done)/.test(move));
  for (const [index, move] of told.entries()) {
    const target = targetOf(view, move, here);
    if (!steps.has(target)) steps.set(target, index + 1);
    const [verb, a, b] = move.split(" ");
    if (/^(fly|sail)$/.test(verb) && !b) here = Number(a);
    if (verb === "lift" && Number(a) === here) here = Number(b);
  }
  return steps;
}
