import type { Session, Way } from "$lib/session/types";
import { joinable } from "$lib/text/articles";
import { t } from "$lib/text/i18n.svelte";

export interface Completion {
  moves: string[];
  text: string;
  cost: string;
}

function words(text: string): string[] {
  return (
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

function cost(session: Session, { actions = 0, cards = [], causes = [] }: Partial<Way> = {}): string {
  return [price(session, actions, cards), ...causes.map((cause) => session.name("cause", cause))].join(" · ");
}

function price(session: Session, actions: number, cards: string[]): string {
  const names = cards.map((card) => session.name("card", card)).join(", ");
  if (cards.length) return t("typed-cost-cards", { count: actions, cards: names });
  return actions ? t("typed-cost", { count: actions }) : "";
}

/** The moves and journeys that have a word beginning with each word typed, in notation or in the player's language. */
export function complete(session: Session, typed: string): Completion[] {
  const single = session.moves.map((move) => ({
    moves: [move],
    text: session.moveText(move),
    cost: cost(session, session.aids?.costs?.[move]),
  }));
  const journeys = session.routes
    .filter(({ pawn, ways }) => pawn === session.seat && ways[0]?.path.length > 1)
    .map(({ city, ways: [way] }) => ({
      moves: way.moves,
      text: t("typed-go", { city: joinable(session.name("city", city)) }),
      cost: cost(session, way),
    }));
  const wanted = words(typed);
  const notation = ({ moves }: Completion): string => (moves.length === 1 ? moves[0] : "");
  const exact = (option: Completion): number =>
    Number([notation(option), option.text].some((text) => words(text).join() === wanted.join()));
  return [...single, ...(wanted.length ? journeys : [])]
    .filter((option) => {
      const known = words(`${notation(option)} ${option.text}`);
      return wanted.every((start) => known.some((word) => word.startsWith(start)));
    })
    .sort((a, b) => (wanted.length ? exact(b) - exact(a) : 0));
}

/** A move's second argument may be a person, whom the engine knows only by role or number. */
export function withSeatNumbers(session: Session, typed: string): string {
  const parts = typed.trim().split(/\s+/);
  for (let start = 2; start < parts.length; start++) {
    const last = words(parts.slice(start).join(" ")).join();
    const seat = session.seats.findIndex(({ name }) => last && words(name).join() === last);
    if (seat >= 0) return [...parts.slice(0, start), seat].join(" ");
  }
  return typed;
}
