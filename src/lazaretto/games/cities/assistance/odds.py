# uncompiled: cold code
"""Exact chances for the coming draw and infection step, from what everyone knows of the decks."""

from functools import lru_cache
from typing import Any, NamedTuple

from lazaretto.engine.bits import members
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.components.board import Board
from lazaretto.games.cities.components.decks import city_cards_in
from lazaretto.games.cities.knowledge import epidemics_in
from lazaretto.games.cities.play import infection, turn
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.traits import Event

_DISCARDED = -1


def epidemic_odds(state: CityState) -> list[float]:
    """The chances of no, one and two epidemics in the next two player cards."""
    chances = [1.0, 0.0, 0.0]
    wanted = 2 if state.player_deck.size() >= 2 else 0
    for layer in state.player_deck.layers():
        size, epidemics = len(layer), epidemics_in(layer)
        if wanted == 0:
            break
        if wanted == 2 and size >= 2:
            both = epidemics * (epidemics - 1) / (size * (size - 1))
            neither = (size - epidemics) * (size - epidemics - 1) / (size * (size - 1))
            return [neither, 1 - neither - both, both]
        hit = epidemics / size
        chances = [chances[0] * (1 - hit), chances[1] * (1 - hit) + chances[0] * hit, chances[1] * hit]
        wanted -= 1
    return chances


class _Draw(NamedTuple):
    """One way that the draw can go, and the infection cards that then follow."""

    weight: float
    epidemics: int
    cards: int


class _Place(NamedTuple):
    """Where one card is: in which of the layers (their sizes, top first), or among the discards."""

    layer: int
    layers: tuple[int, ...]
    discards: int

    def intensified(self) -> "_Place":
        if not self.discards:
            return self
        return _Place(self.layer + 1, (self.discards, *self.layers), 0)

    def turned(self, from_bottom: bool) -> tuple[float, "_Place", "_Place"]:
        """The chance that the next card turned is this one; its place if so, and if not."""
        place = self if self.layers else self.intensified()
        if not place.layers:
            return 0.0, place, place
        sizes = list(place.layers)
        end = len(sizes) - 1 if from_bottom else 0
        chance = 1 / sizes[end] if place.layer == end else 0.0
        sizes[end] -= 1
        layer = place.layer - 1 if sizes[end] == 0 and place.layer > end else place.layer
        missed = _Place(layer, tuple(size for size in sizes if size), place.discards + 1)
        return chance, missed._replace(layer=_DISCARDED), missed


@lru_cache(maxsize=4096)
def _drawn(place: _Place, epidemics: int, cards: int, from_bottom: bool) -> float:
    """The chance that the card is turned in an infection step that follows so many epidemics."""
    if not epidemics and not cards:
        return 0.0
    chance, hit, missed = place.turned(from_bottom or epidemics > 0)
    if epidemics:
        if_hit = _drawn(hit.intensified(), epidemics - 1, cards, from_bottom) if chance else 0.0
        if_missed = _drawn(missed.intensified(), epidemics - 1, cards, from_bottom) if chance < 1 else 0.0
    else:
        if_hit, if_missed = 1.0, _drawn(missed, 0, cards - 1, from_bottom) if chance < 1 else 0.0
    return chance * if_hit + (1 - chance) * if_missed


def odds(state: CityState) -> dict[str, Any]:
    """`cities`: each card's chance to be turned in what is left of this turn's infection step.

    They do not foresee what cards with effects may do to the deck.
    """
    steps = state.steps()
    due = [type(step) for step in steps]
    coming = epidemic_odds(state)
    epidemics_due = sum(isinstance(step, infection.Epidemic) for step in steps)
    undrawn = turn.Actions in due or turn.Draw in due
    cases = list(enumerate(coming)) if undrawn else [(epidemics_due, 1.0)]
    left = next(
        (step.left for step in steps if isinstance(step, infection.Infections | infection.InfectionCard)),
        NONE,
    )
    event = state.infection_event() if left == NONE else None
    draws = tuple(
        _Draw(weight, epidemics, _cards_turned(state, event, left, epidemics))
        for epidemics, weight in cases
        if weight
    )
    cities = _city_odds(
        state.board,
        tuple(state.infection_deck.layers()),
        state.infection_discard,
        draws,
        infection.Intensify in due,
        event is not None and event.from_bottom,
    )
    return {"cities": dict(cities), "epidemic": round(1 - coming[0], 6)}


def _cards_turned(state: CityState, event: Event[Any] | None, left: int, epidemics: int) -> int:
    if event is not None:
        return event.infection_cards
    return left if left != NONE else state.rate_after(state.epidemics + epidemics)


@lru_cache(maxsize=1024)  # every seat asks the same, at every move of a turn
def _city_odds(
    board: Board,
    layers: tuple[bytes, ...],
    discards: bytes,
    draws: tuple[_Draw, ...],
    intensifying: bool,
    from_bottom: bool,
) -> dict[str, float]:
    sizes = tuple(len(layer) for layer in layers)
    cities: dict[str, float] = {}
    for layer, cards in [*enumerate(layers), (_DISCARDED, discards)]:
        place = _Place(layer, sizes, len(discards))
        if intensifying:
            place = place.intensified()
        if cards and (
            chance := sum(d.weight * _drawn(place, d.epidemics, d.cards, from_bottom) for d in draws)
        ):
            cities |= dict.fromkeys(
                (board.ids[city] for city in members(city_cards_in(cards))), round(chance, 6)
            )
    return dict(sorted(cities.items()))
