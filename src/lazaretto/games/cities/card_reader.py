# uncompiled: cold code
"""Reads a position's hands, discard piles and decks. No card may be named twice."""

from collections.abc import Mapping
from typing import Any

from lazaretto.engine import fields
from lazaretto.engine.bits import bit, members
from lazaretto.engine.chance import Chance
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.words import Domain
from lazaretto.games.cities.decks import Deck, layered, pile_sizes, shuffled, with_epidemics
from lazaretto.games.cities.pawns import event_cards
from lazaretto.games.cities.setup import FIRST_HAND
from lazaretto.games.cities.state import INFECTION_STREAM, PLAYER_STREAM, CityState
from lazaretto.games.cities.terms import CARD, CITY, EPIDEMIC, FIRST_EVENT

MOST_EPIDEMICS = 6
_REST = -2
_POSITION_USE = 1_000_000  # of a stream: apart from every shuffle in play


class CardReader:
    """One kind of card (CARD for the player cards, CITY for the infection cards) and where each was named."""

    def __init__(self, state: CityState, domain: Domain) -> None:
        self.state = state
        self.domain = domain
        self.places: dict[int, str] = {}
        self.chance = Chance(state.seed, PLAYER_STREAM if domain is CARD else INFECTION_STREAM, _POSITION_USE)

    def card(self, value: object, field: str, in_deck: bool = False) -> int:
        lexicon = self.state.lexicon()
        dots = in_deck and isinstance(value, str) and value.strip() in ("...", "…")
        card = _REST if dots else self.domain.read(lexicon, value, field)
        if card == EPIDEMIC:
            if not in_deck:
                raise InvalidInput(field, "epidemic-outside-deck")
        elif card in self.places:
            name = "..." if dots else self.domain.write(lexicon, card)
            raise InvalidInput(field, "card-twice", card=name, other=self.places[card])
        self.places[card] = field
        return card

    def cards(self, value: object, field: str) -> list[int]:
        return [self.card(item, field) for item in fields.listed(value, field)]

    def unnamed_cities(self) -> list[int]:
        return [city for city in members(self.state.board.everywhere) if city not in self.places]

    def unnamed_events(self, among: int) -> int:
        return sum(bit(card - FIRST_EVENT) for card in event_cards(among) if card not in self.places)

    def deck(self, value: object, field: str) -> Deck:
        """Read it last, as "..." is what was named nowhere.

        The players know a nested list to be a layer. Of a run of plain cards they do not know the order.
        """
        runs: list[tuple[bool, list[int]]] = []
        for item in fields.listed(["..."] if value is None else value, field):
            if isinstance(item, list | tuple):
                runs.append((True, [self.card(card, field, True) for card in fields.listed(item, field)]))
                continue
            if not runs or runs[-1][0]:
                runs.append((False, []))
            runs[-1][1].append(self.card(item, field, True))
        if sum(cards.count(EPIDEMIC) for _, cards in runs) > MOST_EPIDEMICS:
            raise InvalidInput(field, "too-many-epidemics", limit=MOST_EPIDEMICS)
        layers = []
        for nested, cards in runs:
            if _REST in cards:
                at = cards.index(_REST)
                cards[at : at + 1] = shuffled(self.unnamed_cities(), self.chance)
            layers.append(shuffled(cards, self.chance) if nested else bytes(cards))
        return layered([layer for layer in layers if layer])

    def rebuilt_deck(self, events: int, in_game: int, epidemics: int) -> Deck:
        """A real table's player deck: the unnamed cities and `events`, with the epidemics still to come."""
        state = self.state
        to_come = epidemics - state.epidemics
        if to_come < 0:
            raise InvalidInput("epidemics", "out-of-range", value=state.epidemics, low=0, high=epidemics)
        cards = list(shuffled(self.unnamed_cities() + event_cards(events), self.chance))
        dealt = state.board.size + in_game - FIRST_HAND[state.seats] * state.seats
        first = pile_sizes(dealt, epidemics)
        sizes = first[state.epidemics :]
        spare = len(cards) - sum(sizes)  # above those piles; if negative, drawn from the top one
        if sizes and -sizes[0] <= spare < 0:
            sizes[0] += spare
            spare = 0
        elif sizes and not 0 <= spare <= (first[state.epidemics - 1] if state.epidemics else 0):
            # The discards were not all typed, so the piles' borders cannot be worked out.
            sizes, spare = pile_sizes(len(cards), to_come), 0
        layers = [bytes(cards[:spare]), *with_epidemics(cards[spare:], sizes, self.chance)]
        return layered([layer for layer in layers if layer])


def with_known(deck: Deck, known: Mapping[str, Any], key: str, seen: int = 0) -> Deck:
    """The deck in the layers that `known` gives. Sizes that no longer add up (an edited deck) are dropped."""
    field = f"known.{key}"
    sizes = [fields.whole(size, field, 1, 99) for size in fields.listed(known.get(key), field)]
    if sum(sizes) != deck.size():
        return deck
    starts = [sum(sizes[:index]) for index in range(len(sizes))]
    layers = [deck.cards[start : start + size] for start, size in zip(starts, sizes, strict=True)]
    return layered(layers).with_top_seen(seen)


def infection_cards(state: CityState, data: Mapping[str, Any], known: Mapping[str, Any]) -> None:
    reader = CardReader(state, CITY)
    state.infection_discard = bytes(reader.cards(data.get("infection_discard"), "infection_discard"))
    deck = reader.deck(data.get("infection_deck"), "infection_deck")
    state.infection_deck = with_known(deck, known, "infection_layers")
