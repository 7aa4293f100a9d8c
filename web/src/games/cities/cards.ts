/** How cards are sorted, and what a click on one does, in a hand or in the tray. */
import { language } from "$lib/i18n.svelte";
import type { Desk } from "./desk.svelte";
import { cardLeaf } from "./leaves";
import type { Offer } from "./types";

/** By colour, with the events last, and then by name. */
export function cardOrder({ chart, session }: Desk, a: string, b: string): number {
  const rank = (card: string) => [...chart.colours, undefined].indexOf(chart.cities.get(card)?.colour);
  return (
    rank(a) - rank(b) || session.name("card", a).localeCompare(session.name("card", b), language.current)
  );
}

/** What one click does. An event over the hand limit can be played instead of discarded, so it asks which. */
export function answerOf(desk: Desk, card: string, offer = desk.at("card", card)[0]): Offer | undefined {
  return desk.session.can(`play ${card}`) ? undefined : offer;
}

export function pressCard(desk: Desk, card: string, event: MouseEvent, offer?: Offer): void {
  const answer = answerOf(desk, card, offer);
  if (answer) desk.take(answer);
  else desk.open({ anchor: event.currentTarget as Element, leaf: () => cardLeaf(desk, card) });
}
