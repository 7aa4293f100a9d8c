/** How cards are sorted, and what a click on one does, in a hand or in the tray. */
import { language } from "$lib/text/i18n.svelte";
import { cardPopup } from "./popups";
import type { Offer } from "./types";
import type { MapUiState } from "./ui-state.svelte";

/** By colour, with the events last, and then by name. */
export function cardOrder({ chart, colours, session }: MapUiState, a: string, b: string): number {
  const rank = (card: string) => [...colours, undefined].indexOf(chart.cities.get(card)?.colour);
  return (
    rank(a) - rank(b) || session.name("card", a).localeCompare(session.name("card", b), language.current)
  );
}

/** What one click does. An event over the hand limit can be played instead of discarded, so it asks which. */
export function answerOf(ui: MapUiState, card: string, offer = ui.at("card", card)[0]): Offer | undefined {
  return ui.session.can(`play ${card}`) ? undefined : offer;
}

export function pressCard(ui: MapUiState, card: string, event: MouseEvent, offer?: Offer): void {
  const answer = answerOf(ui, card, offer);
  if (answer) ui.take(answer);
  else ui.open({ anchor: event.currentTarget as Element, content: () => cardPopup(ui, card) });
}
