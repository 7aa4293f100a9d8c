# uncompiled: cold code
"""The chance that one infection card is turned, by following every way that the deck can go.

Cards that act alike are not told apart, so a pile is a sorted string of kinds and the ways are few.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

# A kind is a sum of these.
SOUGHT = 1
PROLONGS = 2  # the step turns one more card, once
NO_CITY = 4
TAKES_A_BOTTOM_CARD = 8  # once for each

# What is due, as a string of these
TURN_TOP = "t"
TURN_BOTTOM = "b"  # in place of the top one
TAKE_BOTTOM = "e"  # for an epidemic or an effect, so it does not count as turned
INTENSIFY = "i"


class Piles(NamedTuple):
    layers: tuple[bytes, ...]  # top first
    discards: bytes

    def intensified(self) -> "Piles":
        return Piles((self.discards, *self.layers), b"") if self.discards else self

    def discarding(self, kind: int, place: int) -> "Piles":
        layers = list(self.layers)
        layers[place] = _without(layers[place], kind)
        return Piles(tuple(filter(None, layers)), bytes(sorted([*self.discards, kind])))


def _without(pile: bytes, kind: int) -> bytes:
    return pile.replace(bytes([kind]), b"", 1)


def _kinds(pile: bytes) -> Iterator[tuple[float, int]]:
    return ((pile.count(kind) / len(pile), kind) for kind in dict.fromkeys(pile))


def _has_city(pile: bytes) -> bool:
    return any(not kind & NO_CITY for kind in pile)


def _from_top(piles: Piles) -> Iterator[tuple[float, int, Piles]]:
    piles = piles if piles.layers else piles.intensified()
    for share, kind in _kinds(piles.layers[0] if piles.layers else b""):
        yield share, kind, piles.discarding(kind, 0)


def _from_bottom(piles: Piles) -> Iterator[tuple[float, int, Piles]]:
    """The lowest city card. Any other card that is met on the way stays, as a layer of its own."""
    if not any(map(_has_city, piles.layers)):
        piles = piles.intensified()
    layers = piles.layers
    place = next((place for place in reversed(range(len(layers))) if _has_city(layers[place])), None)
    if place is None:
        return
    for share, kind in _kinds(layers[place]):
        if kind & NO_CITY:
            parted = (*layers[:place], _without(layers[place], kind), bytes([kind]), *layers[place + 1 :])
            for further, city, after in _from_bottom(piles._replace(layers=parted)):
                yield share * further, city, after
        else:
            yield share, kind, piles.discarding(kind, place)


@lru_cache(maxsize=16384)
def chance_turned(piles: Piles, due: str, prolonged: bool = False) -> float:
    if not due:
        return 0.0
    now, later = due[0], due[1:]
    if now == INTENSIFY:
        return chance_turned(piles.intensified(), later, prolonged)
    ways = list(_from_top(piles) if now == TURN_TOP else _from_bottom(piles))
    if not ways:
        return chance_turned(piles, later, prolonged)
    chance = 0.0
    for share, kind, after in ways:
        if now == TAKE_BOTTOM:
            chance += share * chance_turned(after, later, prolonged)
        elif kind & SOUGHT:
            chance += share
        else:
            more = now if kind & PROLONGS and not prolonged else ""
            taken = TAKE_BOTTOM * (kind // TAKES_A_BOTTOM_CARD)
            chance += share * chance_turned(after, taken + later + more, prolonged or bool(more))
    return chance
