"""Drawing cards and looking at them. No other rule reads a card that the players have not seen.

A seeded game takes the cards as they lie. An asking game is told each one, and first swaps it into place.
"""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import adding, members, without
from lazaretto.engine.chance import ChanceQuestion
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.pieces import NONE, Card, City
from lazaretto.games.cities.components.decks import Deck, cards_in, cities_in, event_cards_in
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, CITY, EPIDEMIC, card_of, city_numbered, event_of, is_event

INFECTION_CARD: Final = ChanceQuestion("infection-card", CITY)
BOTTOM_CARD: Final = ChanceQuestion("bottom-infection-card", CITY)
INFECTION_CARD_SEEN: Final = ChanceQuestion("infection-card-seen", CITY, depth=COUNT)  # the top card's is 0
PLAYER_CARD: Final = ChanceQuestion("player-card", CARD, pawn=SEAT)
PLAYER_CARD_SEEN: Final = ChanceQuestion("player-card-seen", CARD, depth=COUNT)


def draw_infection_card(state: CityState, from_bottom: bool) -> City:
    """Takes it off the deck, which must have one."""
    if state.asks:
        _ask_infection_card(state, BOTTOM_CARD if from_bottom else INFECTION_CARD, NONE)
    deck = state.infection_deck
    state.infection_deck = deck.without_bottom() if from_bottom else deck.after_drawing(1)
    state.reveal()
    return city_numbered(deck.cards[-1] if from_bottom else deck.cards[0])


def look_at_infection_cards(state: CityState, count: i64) -> list[City]:
    """The top ones, or as many as there are."""
    if state.asks:
        for depth in range(min(count, state.infection_deck.size())):
            _ask_infection_card(state, INFECTION_CARD_SEEN, depth)
    state.infection_deck = state.infection_deck.with_top_seen(count)
    state.reveal()
    return cities_in(state.infection_deck.cards[:count])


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


def _ask_infection_card(state: CityState, question: ChanceQuestion, depth: i64) -> None:
    """Any card of its layer is as likely, but for those above it that were just told."""
    deck = state.infection_deck
    place = deck.size() - 1 if question is BOTTOM_CARD else max(depth, 0)
    start, end = deck.layer_around(place)
    start = max(start, depth)
    city = chance.outcome(state, question, city_numbered(deck.cards[place]), deck.cards[start:end], depth)
    state.infection_deck = deck.swapped(place, deck.place_of(city, 0))


def _ask_player_card(state: CityState, question: ChanceQuestion, depth: i64, about: i64) -> None:
    deck = state.player_deck
    card = chance.weighted_outcome(state, question, Card(deck.cards[depth]), _weights(state, depth), about)
    if card != EPIDEMIC and deck.cards[depth] == EPIDEMIC:  # which must stay in its pile
        deck = deck.swapped(depth, deck.place_of(_unseen(deck, depth)[0], depth))
    if card not in deck.cards[depth:]:  # an event that lay in the box: another goes there
        other = event_cards_in(deck.cards[depth:])[0]
        state.boxed = adding(without(state.boxed, event_of(card)), event_of(other))
        deck = deck.replaced(other, card)
    state.player_deck = deck.swapped(depth, deck.place_of(card, depth))


def _unseen(deck: Deck, depth: i64) -> list[Card]:
    return [card for card in cards_in(deck.cards[depth:]) if card != EPIDEMIC]


def _weights(state: CityState, depth: i64) -> dict[int, int]:
    """An epidemic by its share of the pile. Otherwise any card of the deck, its events being any unseen."""
    deck = state.player_deck
    pile = deck.cards[depth : deck.layer_around(depth)[1]]
    epidemics = pile.count(EPIDEMIC)
    others = len(pile) - epidemics
    unseen = _unseen(deck, depth)
    in_deck = [card for card in unseen if is_event(card)]
    events = in_deck + [card_of(event) for event in members(state.boxed)]
    scale = len(events) or 1
    weights: dict[int, int] = {EPIDEMIC: epidemics * (len(unseen) or 1) * scale}
    for card in unseen:
        weights[int(card)] = others * scale
    for card in events:
        weights[int(card)] = others * len(in_deck)
    return {card: weight for card, weight in weights.items() if weight}
