/** Placing player cards in the editor. With no deck typed, the server builds one from the cards named nowhere. */
import { onOffer } from "$lib/game/additions";
import { aside, type Draft, type Field, taken, without } from "$lib/game/editing";
import { site } from "$lib/site.svelte";
import { t } from "$lib/text/i18n.svelte";
import type { CitiesSession } from "../types";

/** A seat's hand, "discard" or "deck". */
type CardPlace = number | string;

export function placeOf({ view }: CitiesSession, card: string): CardPlace {
  const seat = view.players.findIndex(({ hand, stored }) => [...(hand as string[]), stored].includes(card));
  return seat >= 0 ? seat : view.player_discard.includes(card) ? "discard" : "deck";
}

export function placeCard(session: CitiesSession, draft: Draft, card: string, where: CardPlace): void {
  for (const player of draft.players) {
    player.hand = without(player.hand, card);
    if (player.stored === card) delete player.stored;
  }
  for (const key of ["player_discard", "boxed", "shown", "in_force"])
    if (draft[key]) draft[key] = without(draft[key], card);
  delete draft.lasting?.[card];
  if (where === "discard") draft.player_discard = [...(draft.player_discard ?? []), card];
  else if (typeof where === "number") draft.players[where]?.hand.push(card);
  if (draft.player_deck) retype(session, draft, card, where === "deck");
}

/** A typed deck keeps its order. Given the piles as they were, the server fits them to what is left. */
function retype({ view, board }: CitiesSession, draft: Draft, card: string, returned: boolean): void {
  const deck: (string | string[])[] = without(draft.player_deck, card).map((item) =>
    Array.isArray(item) ? without(item, card) : (item as string),
  );
  const amongTheRest = deck.flat().includes("...") && board.cities.some(({ id }) => id === card);
  if (returned && !amongTheRest) (Array.isArray(deck[0]) ? deck[0] : deck).unshift(card);
  draft.player_deck = deck;
  draft.known = { ...draft.known, player_piles: view.known?.player_piles?.map(({ size }) => size) };
}

export const typedDeck = (): Field => ({
  label: t("editor-player-deck"),
  value: "typed",
  options: ["typed", "shuffled"].map((way) => [way, t(`editor-deck-${way}`)]),
  set(draft) {
    taken(draft, ["player_deck", "boxed"]);
    taken(draft.known ?? {}, ["player_piles", "player_seen"]);
    draft.difficulty ??= "standard";
  },
});

export function switchEvents(draft: Draft, on: boolean, session: CitiesSession): void {
  const kept = aside(draft);
  if (on) {
    const { events = [] } = taken(kept, ["events"]);
    for (const [event, where] of events) placeCard(session, draft, event, where);
    return;
  }
  // Those that were typed into a deck, or stored, stay where they are.
  const stored = session.view.players.map((player) => player.stored);
  kept.events = onOffer(site.describe(session.game), "events", draft.options)
    .map((event) => [event, placeOf(session, event)])
    .filter(([event, where]) => where !== "deck" && !stored.includes(event as string));
  for (const [event] of kept.events) placeCard(session, draft, event, "nowhere");
}
