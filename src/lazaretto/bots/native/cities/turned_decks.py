"""Other deals that are as likely as a state's own, and between them show each card about equally often.

A few such deals tell a draw's mean as well as many shuffled ones.
"""

from mypy_extensions import i64

from lazaretto.engine.pieces import Card
from lazaretto.games.cities.components.decks import Deck
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import is_epidemic


def turn_decks(state: CityState, number: i64, of: i64) -> None:
    """Cuts every pile that nobody knows the order of, `number` parts in `of` from its top."""
    deck = state.infection_deck
    cards = b"".join([_cut(layer, number, of) for layer in deck.layers()])
    state.infection_deck = Deck(cards, deck.cuts, deck.seen)
    state.player_deck = _player_deck(state.player_deck, number, of)
    state.seed += number  # for the next epidemic's shuffle


def _cut(cards: bytes, number: i64, of: i64) -> bytes:
    place: int = len(cards) * number // of
    return cards[place:] + cards[:place]


def _player_deck(deck: Deck, number: i64, of: i64) -> Deck:
    """An epidemic stays in its pile. The other cards could be in any."""
    piles = b"".join([_cut(layer, number, of) for layer in deck.after_drawing(deck.seen).layers()])
    others = _cut(
        bytes([card for card in deck.cards[deck.seen :] if not is_epidemic(Card(card))]), number, of
    )
    cards = bytearray(piles)
    dealt: i64 = 0
    for place in range(i64(len(piles))):
        if not is_epidemic(Card(piles[place])):
            cards[place] = others[dealt]
            dealt += 1
    return Deck(deck.cards[: deck.seen] + bytes(cards), deck.cuts, deck.seen)
