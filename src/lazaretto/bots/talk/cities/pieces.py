"""Small questions about a map game's table."""

from functools import cache
from typing import Any

from lazaretto.bots.evaluators import new_evaluator
from lazaretto.bots.native.cities.evaluator import MapEvaluator
from lazaretto.engine.bits import count, has, union
from lazaretto.engine.pieces import NO_CITIES, Card, Cities, City, Colour
from lazaretto.games.cities.play.turn import start_turn
from lazaretto.games.cities.state import ACTING, CityState
from lazaretto.games.cities.terms import CARD, is_city


def card_named(state: CityState, name: str) -> Card:
    return CARD.read(state.lexicon(), name, "card")


def cubes_in(state: CityState, city: City) -> int:
    return sum(cubes.at(city) for cubes in state.cubes)


def cards_of(state: CityState, seat: int, colour: Colour) -> int:
    return count(state.pawns[seat].hand & state.board.coloured(colour))


def laboratories(state: CityState) -> Cities:
    """The cities with a station or a hospital."""
    cities = NO_CITIES
    for colour in state.box.colours:
        cities = union(cities, labs(state, colour))
    return cities


def labs(state: CityState, colour: Colour) -> Cities:
    return _evaluator(state.rules.id).labs(state, colour)


@cache
def _evaluator(game: str) -> MapEvaluator[Any]:
    evaluator = new_evaluator(game)
    assert isinstance(evaluator, MapEvaluator)
    return evaluator


def acting(state: CityState, seat: int) -> bool:
    return state.turn == seat and state.phase == ACTING


def new_turn(state: CityState, seat: int) -> CityState:
    fresh = state.copy()
    fresh.stack = None
    start_turn(fresh, seat)
    fresh.settle()
    return fresh


def gain(state: CityState, seat: int, name: str) -> dict[str, str | int]:
    """A line's variables for what one more card makes of a hand; none unless it brings a cure nearer."""
    card = card_named(state, name)
    if not is_city(card):
        return {}
    colour = state.board.colour(card)
    cards, needed = cards_of(state, seat, colour) + 1, state.cure_needs(state.pawns[seat], colour)
    if has(state.cured, colour) or cards > needed:
        return {}
    return {"card": name, "colour": state.colour_id(colour), "count": cards, "needed": needed}
