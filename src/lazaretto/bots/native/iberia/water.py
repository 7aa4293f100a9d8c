"""The cubes that are likely to come, and how many of them the tokens and the Nurse would stop."""

import math

from mypy_extensions import i64

from lazaretto.bots.native.cities.outlook import HORIZON, Layer, Outlook
from lazaretto.engine.bits import common, count, has, lowest, minus, rest, union
from lazaretto.engine.pieces import NO_CITIES, Cities, City
from lazaretto.games.iberia.state import IberiaState


def expected(outlook: Outlook, cities: Cities, steps: i64) -> float:
    """How many of these cities' cards will be turned within so many infection steps."""
    cards = 0.0
    for layer in outlook.layers:
        if layer.cities & cities:
            cards += _cards(layer, steps) * float(count(layer.cities & cities))
    return cards


def _cards(layer: Layer, steps: i64) -> float:
    return layer.once[steps] + layer.twice if steps == HORIZON else layer.once[steps]


def with_at_least(state: IberiaState, cubes: i64) -> Cities:
    """The cities with two, or three, cubes of their own colour."""
    cities = NO_CITIES
    for colour in state.box.colours:
        of_colour = state.cubes[colour]
        cities = union(
            cities, common(of_colour.three if cubes == 3 else of_colour.two, state.board.coloured(colour))
        )
    return cities


def need(state: IberiaState, outlook: Outlook, cities: Cities, steps: i64) -> float:
    """What keeping cubes out of these cities is worth, in cubes."""
    twos, threes = common(with_at_least(state, 2), cities), common(with_at_least(state, 3), cities)
    worth = expected(outlook, cities, steps) + expected(outlook, twos, steps)
    return worth + 3.0 * expected(outlook, threes, steps) + 0.1 * float(count(twos) + count(threes))


class Water:
    """What the tokens promise, whatever cubes there are."""

    def __init__(self, state: IberiaState, outlook: Outlook) -> None:
        self.tokens = state.tokens
        self.cities = NO_CITIES  # beside a token
        self.deep = NO_CITIES  # beside a region that will still hold one after the other cities' cubes
        self.soon = self.later = 0.0  # cubes stopped
        regions = state.tokens.regions
        while regions:
            region = lowest(regions)
            regions = rest(regions)
            tokens = float(state.tokens.at(region))
            cities = state.land.cities_around(region)
            fresh, shared = minus(cities, self.cities), common(cities, self.cities)
            soon = expected(outlook, fresh, 2) + 0.2 * expected(outlook, shared, 2)
            later = expected(outlook, fresh, HORIZON) + 0.4 * expected(outlook, shared, HORIZON)
            self.soon += _stopped(soon, tokens)
            self.later += _stopped(later, tokens)
            self.deep = union(self.deep, cities if tokens > 1.0 else shared)
            self.cities = union(self.cities, cities)

    def safety(self, city: City) -> float:
        return 0.9 if has(self.deep, city) else 0.65 if has(self.cities, city) else 0.0


def _stopped(cubes: float, tokens: float) -> float:
    """A smooth minimum, as the cubes are only expected."""
    return cubes / math.sqrt(1.0 + cubes * cubes / (tokens * tokens))
