"""Drawing cards and looking at them. No other rule reads a card that the players have not seen.

A seeded game takes the cards as they lie. An asking game is told each one, and first swaps it into place.
"""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import adding, without
from lazaretto.engine.chance import CardQuestion, ChanceQuestion
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.pieces import NONE, Card, Cities, City
from lazaretto.games.cities import knowledge
from lazaretto.games.cities.components.decks import cards_in, city_cards_in, event_cards_in
from lazaretto.games.cities.components.pawns import event_cards
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import (
    CARD,
    INFECTION,
    event_of,
    is_city,
    is_epidemic,
    is_event,
)

INFECTION_CARD: Final = CardQuestion("infection-card", INFECTION)
BOTTOM_CARD: Final = CardQuestion("bottom-infection-card", INFECTION)
INFECTION_CARD_SEEN: Final = CardQuestion("infection-card-seen", INFECTION, depth=COUNT)  # the top is 0
PLAYER_CARD: Final = CardQuestion("player-card", CARD, pawn=SEAT)
PLAYER_CARD_SEEN: Final = CardQuestion("player-card-seen", CARD, depth=COUNT)


def draw_infection_card(state: CityState) -> Card:
    """Takes it off the deck, which must have one."""
    if state.asks:
        _ask_infection_card(state, INFECTION_CARD, 0)
    deck = state.infection_deck
    state.infection_deck = deck.after_drawing(1)
    state.reveal()
    return Card(deck.cards[0])


def draw_lowest_city(state: CityState) -> City:
    """Takes it out of the infection deck, which must have one. Any card below it is seen, and stays."""
    state.reveal()
    place = state.infection_deck.size() - 1
    while True:
        if state.asks:
            _ask_infection_card(state, BOTTOM_CARD, place)
        deck = state.infection_deck
        card = Card(deck.cards[place])
        if is_city(card):
            state.infection_deck = deck.without_card_at(place)
            return card
        state.infection_deck = deck.cut_above(place)
        place -= 1


def look_at_infection_cards(state: CityState, count: i64) -> Cities:
    """The top ones, or as many as there are. It gives the cities among them."""
    if state.asks:
        for depth in range(min(count, state.infection_deck.size())):
            _ask_infection_card(state, INFECTION_CARD_SEEN, depth)
    state.infection_deck = state.infection_deck.with_top_seen(count)
    state.reveal()
    return city_cards_in(state.infection_deck.cards[:count])


def draw_player_cards(state: CityState, seat: i64, count: i64) -> list[Card]:
    """Takes them off the deck, which must have so many."""
    if state.asks:
        for depth in range(state.player_deck.seen, count):
            _ask_player_card(state, PLAYER_CARD, depth, seat)
    deck = state.player_deck
    state.player_deck = deck.after_drawing(count)
    state.reveal()
    return cards_in(deck.cards[:count])


def look_at_player_cards(state: CityState, count: i64) -> list[Card]:
    """The top ones, or as many as there are."""
    seen = state.player_deck.seen
    if state.asks:
        for depth in range(seen, min(count, state.player_deck.size())):
            _ask_player_card(state, PLAYER_CARD_SEEN, depth, depth)
    state.player_deck = state.player_deck.with_top_seen(count)
    if state.player_deck.seen > seen:
        state.reveal()
    return cards_in(state.player_deck.cards[:count])


def _ask_infection_card(state: CityState, question: ChanceQuestion, place: i64) -> None:
    """Any card of its layer is as likely, but for those above it that were just told."""
    deck = state.infection_deck
    start, end = deck.layer_around(place)
    depth: i64 = NONE
    if question is INFECTION_CARD_SEEN:
        start = depth = place
    card = chance.outcome(state, question, Card(deck.cards[place]), deck.cards[start:end], depth)
    state.infection_deck = deck.swapped(place, deck.place_of(card, start))


def _ask_player_card(state: CityState, question: ChanceQuestion, depth: i64, about: i64) -> None:
    deck = state.player_deck
    card = chance.weighted_outcome(state, question, Card(deck.cards[depth]), _weights(state, depth), about)
    # Each pile keeps its number of epidemics, so first its nearest card of the same sort comes up.
    alike = [one for one in cards_in(deck.cards[depth:]) if is_epidemic(one) == is_epidemic(card)]
    deck = deck.swapped(depth, deck.place_of(alike[0], depth))
    if card not in alike:  # it lay in the box: another goes there
        if is_event(card):
            other = event_cards_in(bytes(alike))[0]
            state.boxed = adding(without(state.boxed, event_of(card)), event_of(other))
        else:
            other = max(alike)  # a special epidemic, as they sort after the plain one
        deck = deck.replaced(other, card)
    state.player_deck = deck.swapped(depth, deck.place_of(card, depth))


def _weights(state: CityState, depth: i64) -> dict[int, int]:
    """An epidemic by its share of the pile, or else any other card of the deck."""
    deck = state.player_deck
    pile = deck.cards[depth : deck.layer_around(depth)[1]]
    below = cards_in(deck.cards[depth:])
    special = knowledge.unseen_special_epidemics(state, depth)
    epidemics = _standing_for([card for card in below if is_epidemic(card)], special)
    events = event_cards_in(deck.cards[depth:]) + event_cards(state.boxed)
    others = _standing_for([card for card in below if not is_epidemic(card)], events)
    in_pile: int = knowledge.epidemics_in(pile)
    by_epidemic = in_pile * (sum(others.values()) or 1)
    by_other = (len(pile) - in_pile) * (sum(epidemics.values()) or 1)
    weights = {card: weight * by_epidemic for card, weight in epidemics.items()}
    weights |= {card: weight * by_other for card, weight in others.items()}
    return {card: weight for card, weight in weights.items() if weight}


def _standing_for(cards: list[Card], mixed: list[Card]) -> dict[int, int]:
    """The weights of equally likely cards, where any that is one of `mixed` could be any of those."""
    weights: dict[int, int] = {}
    for card in cards:
        for one in mixed if card in mixed else [card]:
            weights[int(one)] = weights.get(int(one), 0) + (1 if card in mixed else len(mixed) or 1)
    return weights
