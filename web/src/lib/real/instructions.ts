/** The facts of the game as things to do on the board. A fact with no `board-KIND` keeps its line of the log. */
import type { Entry } from "$lib/api/types";
import type { Fact } from "$lib/session/types";
import { list, t } from "$lib/text/i18n.svelte";
import type { RealSession } from "./session.svelte";

export interface Instruction {
  key: string;
  text: string;
  kind: string;
  /** The pieces to draw beside it. */
  colour?: string;
  pieces: number;
  /** It came with the group's last word, or since. */
  fresh: boolean;
}

/** These go on with what somebody began, and so leave its instructions in sight. */
const FOLLOWING = ["pick", "continue", "done", "discard"];
const MOST_ENTRIES = 40;
/** Of a person's, these only repeat what was just told. */
const ECHOES = ["card-drawn", "dice-rolled", "die-rerolled"];
const UNTOLD = ["best-city", "dice-drawn"];

const alike = (a: Fact, b: Fact, but = ""): boolean =>
  JSON.stringify({ ...a, [but]: 0 }) === JSON.stringify({ ...b, [but]: 0 });

/** Runs of facts that are one thing to do: cubes on one city, one on each of several, or the cards of a draw. */
function grouped(facts: Fact[]): Fact[][] {
  const runs: Fact[][] = [];
  for (const [index, fact] of facts.entries()) {
    const next = facts[index + 1];
    if (
      UNTOLD.includes(fact.kind) ||
      (fact.kind.endsWith("-card") && next?.kind.startsWith("cube-") && next.city === fact.city)
    )
      continue;
    const run = runs.at(-1) ?? [];
    const repeated = run.length > 0 && run.every((other) => alike(other, fact));
    const varying = { "cube-placed": "city", "card-drawn": "card", "card-discarded": "card" }[fact.kind];
    const distinct = new Set([...run, fact].map((each) => each[varying ?? ""])).size === run.length + 1;
    const listed =
      varying && run.length > 0 && distinct && alike(run[0], fact, varying) && !(next && alike(fact, next));
    if (repeated || listed) run.push(fact);
    else runs.push([fact]);
  }
  return runs;
}

function wording(session: RealSession, run: Fact[]): string | null {
  const [fact] = run;
  const id = `board-${fact.kind}`;
  if (!session.has(id)) return session.factText(fact);
  const names = (field: string): string[] => [
    ...new Set(run.map((each) => session.name(field, String(each[field])))),
  ];
  const cities = fact.city ? names("city") : [];
  const text = session.t(id, {
    ...session.variables(fact),
    times: run.length,
    places: cities.length,
    cities: list(cities),
    cards: fact.card ? list(names("card")) : "",
  });
  return fact.cause ? t("real-because", { cause: session.name("cause", String(fact.cause)), text }) : text;
}

export function instructionsOf(
  session: RealSession,
  facts: Fact[],
  key: string,
  fresh = true,
): Instruction[] {
  return grouped(facts).flatMap((run, index) => {
    const [{ kind, colour, city, seat }] = run;
    const echo = ECHOES.includes(kind) && !session.table.seats[Number(seat)].bot;
    const text = wording(session, run);
    const placed = kind === "cube-placed" || kind === "die-landed";
    const pieces = placed ? run.filter((fact) => fact.city === city).length : Number(Boolean(colour));
    return text
      ? {
          key: `${key}.${index}`,
          text,
          kind,
          colour: colour as string | undefined,
          pieces,
          fresh: fresh && !echo,
        }
      : [];
  });
}

/** No fact tells how a bot has rearranged the cards that it looked at. Until the next is drawn, the view does. */
function withOrders(session: RealSession, facts: Fact[]): Fact[] {
  return facts.map((fact) => {
    const cards =
      session.view.prompt?.kind === "pick" ? null : session.module.real?.reordered?.(fact, session.view);
    return cards ? { kind: "reordered", order: cards, kinds: { order: "card" } } : fact;
  });
}

/** Everything since a person last began something. A bot's whole turn is in it. */
export function currentInstructions(session: RealSession): Instruction[] {
  const { ply, seats } = session.table;
  const entries = session.room.entries.filter((entry) => entry.ply <= ply).slice(-MOST_ENTRIES);
  const begins = ({ move, seat, facts }: Entry): boolean =>
    move === "correct"
      ? facts[0]?.kind === "corrected"
      : !FOLLOWING.includes(move?.split(" ")[0] ?? "") && !seats[seat ?? 0].bot;
  const rows = entries.slice(Math.max(0, entries.findLastIndex(begins))).flatMap((entry) => {
    const fresh = entry.ply > session.guidance.since;
    const facts = fresh && seats[entry.seat ?? 0].bot ? withOrders(session, entry.facts) : entry.facts;
    return instructionsOf(session, facts, `${entry.seq}`, fresh);
  });
  // Whose turn it is now stands in the bar.
  return rows.at(-1)?.kind === "turn-started" ? rows.slice(0, -1) : rows;
}
