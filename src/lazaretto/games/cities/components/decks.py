"""A deck, with what the players know of it."""

from __future__ import annotations

from typing import Final, TypeVar, cast

from mypy_extensions import i64, mypyc_attr

from lazaretto.engine.bits import adding, count, members
from lazaretto.engine.pieces import NO_CITIES, Card, Cities, City
from lazaretto.engine.rng import Rng
from lazaretto.games.cities.terms import EPIDEMIC, is_city, is_event

C = TypeVar("C", bound=Card)
_ONE_CARD: Final = [bytes([card]) for card in range(256)]


def pile(card: i64) -> bytes:
    """A pile of one card. Piles are bytes: quick to slice, and safe to share."""
    return _ONE_CARD[card]


def pile_without(cards: bytes, card: Card) -> bytes:
    return cards.replace(pile(card), b"", 1)


def cards_in(cards: bytes) -> list[Card]:
    return cast(list[Card], list(cards))


def cities_in(cards: bytes) -> list[City]:
    """Of a pile that holds nothing else, as a queue of outbreaks."""
    return cast(list[City], list(cards))


def city_cards_in(cards: bytes) -> Cities:
    cities = NO_CITIES
    for place in range(i64(len(cards))):
        if is_city(Card(cards[place])):
            cities = adding(cities, cards[place])
    return cities


def has_city_card(cards: bytes) -> bool:
    return any(is_city(Card(cards[place])) for place in range(i64(len(cards))))


def event_cards_in(cards: bytes) -> list[Card]:
    return [Card(cards[place]) for place in range(i64(len(cards))) if is_event(Card(cards[place]))]


def in_order(cards: bytes) -> list[Card]:
    """Sorted. Cities go through a set, which is several times quicker than comparing them."""
    cities = city_cards_in(cards)
    if count(cities) == len(cards):
        return cast(list[Card], members(cities))
    return sorted(cards_in(cards))


def shuffled(cards: list[C], rng: Rng) -> bytes:
    """Sorts first, so that the result never depends on the order that the cards were in."""
    ordered = in_order(bytes(cards))
    rng.shuffle(ordered)
    return bytes(ordered)


@mypyc_attr(acyclic=True)
class Deck:
    """Cards, top first, in layers. Never changed, so copies share it.

    The players know which cards are in each layer of the infection deck, and how many epidemics are in
    each pile of the player deck. `cuts` are the layers' borders counted from the bottom, so drawing does not
    move them. The top `seen` cards are known one by one.
    """

    def __init__(self, cards: bytes, cuts: bytes, seen: i64) -> None:
        self.cards = cards
        self.cuts = cuts
        self.seen = seen

    def size(self) -> i64:
        return len(self.cards)

    def after_drawing(self, cards: i64) -> Deck:
        return Deck(self.cards[cards:], self.cuts, self.seen - cards if self.seen > cards else 0)

    def without_card_at(self, place: i64) -> Deck:
        height = self.size() - place
        cuts = bytes([cut - 1 if cut >= height else cut for cut in self.cuts])
        cards = self.cards[:place] + self.cards[place + 1 :]
        return Deck(cards, cuts, self.seen - 1 if self.seen > place else self.seen)

    def cut_above(self, place: i64) -> Deck:
        """With a layer that starts at that card."""
        return Deck(self.cards, bytes(sorted([*self.cuts, self.size() - place])), self.seen)

    def under(self, layer: bytes) -> Deck:
        """With a new layer on top."""
        size = self.size()
        return Deck(layer + self.cards, bytes([cut for cut in self.cuts if cut < size]) + pile(size), 0)

    def with_top_seen(self, cards: i64) -> Deck:
        size = self.size()
        if cards > size:
            cards = size
        cuts = [cut for cut in self.cuts if cut < size - cards] + list(range(int(size - cards), int(size)))
        return Deck(self.cards, bytes(cuts), cards if cards > self.seen else self.seen)

    def with_card_at(self, card: Card, place: i64) -> Deck:
        """The first such card from `place` on is moved up to it. For cards that are all seen."""
        cards = self.cards[:place] + pile(card) + pile_without(self.cards[place:], card)
        return Deck(cards, self.cuts, self.seen)

    def place_of(self, card: Card, start: i64) -> i64:
        """Of the first such card from `start` on."""
        return self.cards.index(pile(card), start)

    def swapped(self, place: i64, other: i64) -> Deck:
        cards = list(self.cards)
        cards[place], cards[other] = cards[other], cards[place]
        return Deck(bytes(cards), self.cuts, self.seen)

    def replaced(self, card: Card, other: Card) -> Deck:
        return Deck(self.cards.replace(pile(card), pile(other), 1), self.cuts, self.seen)

    def layer_around(self, place: i64) -> tuple[i64, i64]:
        """Where the layer that holds that card starts, and where the next does."""
        start: i64 = 0
        for layer in self.layers():
            if place < start + len(layer):
                return start, start + len(layer)
            start += len(layer)
        raise IndexError(place)

    def layers(self) -> list[bytes]:
        """Top first."""
        found: list[bytes] = []
        size = len(self.cards)
        low = 0
        for cut in self.cuts:
            if low < cut < size:
                found.append(self.cards[size - cut : size - low])
                low = cut
        if low < size:
            found.append(self.cards[: size - low])
        found.reverse()
        return found


def layered(layers: list[bytes], seen: i64 = 0) -> Deck:
    """A deck from its layers, top first."""
    cuts: list[int] = []
    size = 0
    for layer in reversed(layers):
        cuts.append(size)
        size += len(layer)
    return Deck(b"".join(layers), bytes(cuts), seen)


def pile_sizes(cards: int, piles: int) -> list[int]:
    """As even as can be, the smaller ones at the bottom."""
    return [cards // piles + (1 if index < cards % piles else 0) for index in range(piles)]


def some_epidemics(special: list[Card], wanted: int, rng: Rng) -> list[Card]:
    """So many of the special ones in a random order, with plain ones if they are too few."""
    cards = special + [EPIDEMIC] * (wanted - len(special))
    if special:
        rng.shuffle(cards)
    return cards[:wanted]


def with_epidemics(cards: list[Card], sizes: list[int], epidemics: list[Card], rng: Rng) -> list[bytes]:
    """Deals shuffled cards into piles of these sizes, and hides an epidemic in each."""
    piles: list[bytes] = []
    start = 0
    for index, size in enumerate(sizes):
        dealt = cards[start : start + size]
        dealt.insert(rng.below(size + 1), epidemics[index])
        piles.append(bytes(dealt))
        start += size
    return piles


NO_DECK: Final = Deck(b"", b"", 0)
