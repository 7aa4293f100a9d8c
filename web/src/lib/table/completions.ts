import { t } from "$lib/i18n.svelte";
import type { Session } from "$lib/session/types";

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

function cost(session: Session, actions = 0, cards: string[] = []): string {
  const names = cards.map((card) => session.name("card", card)).join(", ");
  if (cards.length) return t("typed-cost-cards", { count: actions, cards: names });
  return actions ? t("typed-cost", { count: actions }) : "";
}

/** The moves and journeys that have a word beginning with each word typed, in notation or in the player's language. */
export function complete(session: Session, typed: string): Completion[] {
  const single = session.moves.map((move) => {
    const price = session.aids?.costs?.[move];
    return { moves: [move], text: session.moveText(move), cost: cost(session, price?.actions, price?.cards) };
  });
  const journeys = session.routes
    .filter(({ pawn, ways }) => pawn === session.seat && ways[0]?.path.length > 1)
    .map(({ city, ways: [way] }) => ({
      moves: way.moves,
      text: t("typed-go", { city: session.name("city", city) }),
      cost: cost(session, way.actions, way.cards),
    }));
  const wanted = words(typed);
  const notation = ({ moves }: Completion): string => (moves.length === 1 ? moves[0] : "");
  const exact = (option: Completion): number => Number(words(notation(option)).join() === wanted.join());
  return [...single, ...(wanted.length ? journeys : [])]
    .filter((option) => {
      const known = words(`${notation(option)} ${option.text}`);
      return wanted.every((start) => known.some((word) => word.startsWith(start)));
    })
    .sort((a, b) => (wanted.length ? exact(b) - exact(a) : 0));
}
