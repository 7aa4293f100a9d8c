"""Reads a position's hands, discard piles and decks. No card is named more often than it exists."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine import validation
from lazaretto.engine.bits import members, set_of
from lazaretto.engine.domains import Word
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.pieces import Card, Events
from lazaretto.engine.rng import Rng
from lazaretto.games.cities.components.decks import (
    Deck,
    cards_in,
    layered,
    pile_sizes,
    shuffled,
    some_epidemics,
    with_epidemics,
)
from lazaretto.games.cities.components.pawns import event_cards
from lazaretto.games.cities.formats import piles
from lazaretto.games.cities.state import INFECTION_STREAM, PLAYER_STREAM, CityState
from lazaretto.games.cities.terms import (
    CARD,
    EPIDEMIC,
    INFECTION,
    card_of,
    is_drawn_effect,
    is_epidemic,
)

_NUMBERS: Final = 256  # that a card can have
_REST: Final = Card(_NUMBERS - 1)
_POSITION_USE: Final = 1_000_000  # of a stream: apart from every shuffle in play


class CardReader:
    """The player cards (CARD) or the infection cards (INFECTION), and where each was named."""

    def __init__(self, state: CityState, domain: Word[Card]) -> None:
        self.state = state
        self.domain = domain
        self.places = [""] * _NUMBERS
        self.named: list[i64] = [0] * _NUMBERS  # how often, by card
        self.rng = Rng(state.seed, PLAYER_STREAM if domain is CARD else INFECTION_STREAM, _POSITION_USE)

    def card(self, value: object, field: str, in_deck: bool = False) -> Card:
        lexicon = self.state.lexicon()
        dots = in_deck and validation.is_rest(value)
        card = _REST if dots else self.domain.read(lexicon, value, field)
        if not in_deck and is_epidemic(card):
            raise InvalidInput(field, "epidemic-outside-deck")
        if not in_deck and is_drawn_effect(card):
            raise InvalidInput(field, "card-outside-deck", card=CARD.write(lexicon, card))
        return self._placed(card, field)

    def _placed(self, card: Card, field: str) -> Card:
        if self.named[card] and card != EPIDEMIC and self.named[card] >= self._copies(card):
            name = "..." if card == _REST else self.domain.write(self.state.lexicon(), card)
            raise InvalidInput(field, "card-twice", card=name, other=self.places[card])
        self.places[card] = field
        self.named[card] += 1
        return card

    def _copies(self, card: Card) -> i64:
        return cards_in(self.state.box.drawn_effects + self.state.box.infection_effects).count(card)

    def resolved(self, value: object, field: str) -> bytes:
        """Player cards that have acted. One whose rule is in force need not be listed."""
        cards = [CARD.read(self.state.lexicon(), item, field) for item in validation.listed(value, field)]
        for card in cards:
            if card not in self.state.box.effects:
                raise InvalidInput(field, "card-without-effect", card=CARD.write(self.state.lexicon(), card))
        effects, in_force = self.state.box.effects, self.state.table_rules
        cards += [card for card in effects if effects[card].rule in in_force and card not in cards]
        return bytes([self._placed(card, field) for card in cards])

    def unnamed(self, among: bytes) -> list[Card]:
        copies = Counter(cards_in(among))
        return [card for card in copies for _ in range(copies[card] - self.named[card])]

    def cards(self, value: object, field: str) -> list[Card]:
        return [self.card(item, field) for item in validation.listed(value, field)]

    def unnamed_cities(self) -> list[Card]:
        return [city for city in members(self.state.board.everywhere) if not self.named[city]]

    def unnamed_events(self, among: Events) -> Events:
        return set_of([event for event in members(among) if not self.named[card_of(event)]])

    def deck(self, value: object, field: str) -> Deck:
        """Read it last, as "..." is what was named nowhere.

        The players know a nested list to be a layer. Of a run of plain cards they do not know the order.
        """
        runs: list[tuple[bool, list[Card]]] = []
        for item in validation.listed(["..."] if value is None else value, field):
            if isinstance(item, (list, tuple)):
                runs.append((True, [self.card(card, field, True) for card in validation.listed(item, field)]))
                continue
            if not runs or runs[-1][0]:
                runs.append((False, []))
            runs[-1][1].append(self.card(item, field, True))
        if sum(is_epidemic(card) for _, cards in runs for card in cards) > self.state.box.most_epidemics:
            raise InvalidInput(field, "too-many-epidemics", limit=self.state.box.most_epidemics)
        layers = []
        for nested, cards in runs:
            if _REST in cards:
                at = cards.index(_REST)
                cards[at : at + 1] = cards_in(shuffled(self.unnamed_cities(), self.rng))
            layers.append(shuffled(cards, self.rng) if nested else bytes(cards))
        return layered([layer for layer in layers if layer])

    def rebuilt_deck(self, events: Events, in_game: int, epidemics: int) -> Deck:
        """A real table's player deck: the unnamed cities and `events`, with the epidemics still to come."""
        state = self.state
        to_come = epidemics - state.epidemics
        if to_come < 0:
            raise InvalidInput("epidemics", "out-of-range", value=state.epidemics, low=0, high=epidemics)
        unnamed = self.unnamed_cities() + event_cards(events) + self.unnamed(state.box.drawn_effects)
        cards = cards_in(shuffled(unnamed, self.rng))
        first = piles.first_piles(state, in_game, epidemics)
        sizes = first[state.epidemics :]
        spare = len(cards) - sum(sizes)  # above those piles; if negative, drawn from the top one
        if sizes and -sizes[0] <= spare < 0:
            sizes[0] += spare
            spare = 0
        elif sizes and not 0 <= spare <= (first[state.epidemics - 1] if state.epidemics else 0):
            # The discards were not all typed, so the piles' borders cannot be worked out.
            sizes, spare = pile_sizes(len(cards), to_come), 0
        coming = some_epidemics(self.unnamed(state.box.special_epidemics), to_come, self.rng)
        layers = [bytes(cards[:spare]), *with_epidemics(cards[spare:], sizes, coming, self.rng)]
        return layered([layer for layer in layers if layer])


def is_layered(value: object) -> bool:
    """Whether a deck is written with nested lists, which then have the last word on its layers."""
    return isinstance(value, (list, tuple)) and any(isinstance(item, (list, tuple)) for item in value)


def known_sizes(known: Mapping[str, Any], key: str) -> list[int]:
    field = f"known.{key}"
    return [validation.whole(size, field, 1, 99) for size in validation.listed(known.get(key), field)]


def misfit(key: str, sizes: list[int], deck: Deck) -> InvalidInput:
    return InvalidInput(f"known.{key}", "known-misfit", count=sum(sizes), size=deck.size())


def infection_cards(state: CityState, data: Mapping[str, Any], known: Mapping[str, Any]) -> None:
    reader = CardReader(state, INFECTION)
    state.infection_discard = bytes(reader.cards(data.get("infection_discard"), "infection_discard"))
    deck = reader.deck(data.get("infection_deck"), "infection_deck")
    sizes = known_sizes(known, "infection_layers")
    if len(sizes) > 1 and deck.size() and not is_layered(data.get("infection_deck")):
        if sum(sizes) != deck.size():  # Nothing tells which layer gained or lost a card.
            raise misfit("infection_layers", sizes, deck)
        deck = piles.cut(deck.cards, piles.borders(sizes))
    state.infection_deck = deck


def player_piles(typed: Deck, known: Mapping[str, Any], dealt: list[int]) -> Deck:
    """A plain list of cards in the piles that `known` gives, or else in those that the level `dealt`."""
    sizes = known_sizes(known, "player_piles")
    if sum(sizes) == typed.size():
        return piles.cut(typed.cards, piles.borders(sizes))
    refitted = piles.refitted(typed.cards, sizes) if sizes else None
    if refitted is not None:
        return refitted
    if sizes and not dealt:
        raise misfit("player_piles", sizes, typed)
    return piles.cut(typed.cards, piles.borders(dealt))
