"""Healthy carriers, who must be cornered."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, lowest, members, minus, rest, union
from lazaretto.engine.pieces import NO_CITIES, Cities, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.state import SETTING_UP
from lazaretto.games.legacy.geography import FAR, steps_to
from lazaretto.games.legacy.module import CityPiece, CountPiece, Module, add_mild_cube, occupied
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable

CARRIER: Final = CityPiece("carrier", "bad")
CAUGHT: Final = CountPiece("caught", "good")


class Carriers(Module):
    def start(self, state: LegacyTable) -> None:
        rng, taken = self.rng(state), union(occupied(state), state.starting)
        for colour in state.box.colours:
            cities = minus(state.board.coloured(colour), taken)
            CARRIER.place(state, self.random_city(state, members(cities), rng))

    def epidemic_struck(self, state: LegacyTable, city: City) -> None:
        for lodging in members(CARRIER.get(state)):
            add_mild_cube(state, lodging, self)

    def entered(self, state: LegacyTable, pawn: Pawn) -> None:
        city = pawn.city
        if state.phase == SETTING_UP or not has(CARRIER.get(state), city):
            return
        CARRIER.remove(state, city)
        exits = minus(state.board.links(city), CARRIER.get(state))
        near = adding(state.board.links(city), city)
        if not exits or any(other is not pawn and has(near, other.city) for other in state.pawns):
            CAUGHT.add_one(state)
        else:
            refuge = _farthest(state, exits, pawn)
            CARRIER.place(state, refuge)
            add_mild_cube(state, refuge, self)

    def progress(self, state: LegacyTable) -> float:
        return -1.5 * float(count(CARRIER.get(state)))


def _farthest(state: LegacyTable, exits: Cities, hunter: Pawn) -> City:
    """From the other pawns; of equals, the first in the alphabet."""
    others = NO_CITIES
    for pawn in state.pawns:
        if pawn is not hunter:
            others = adding(others, pawn.city)
    best = lowest(exits)
    for city in members(exits):
        if steps_to(city, others, FAR) > steps_to(best, others, FAR):
            best = city
    return best


class Catches(Goal):
    def done(self, state: LegacyTable) -> i64:
        return CAUGHT.get(state)

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        """Where to pounce, or else to lie in wait."""
        carriers = CARRIER.get(state)
        for pawn in state.pawns:
            watched = common(carriers, state.board.links(pawn.city))
            if pawn.seat != seat and watched:
                return watched
        return NO_CITIES

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        """By the two pawns nearest to one carrier."""
        least: i64 = 2 * FAR
        carriers = CARRIER.get(state)
        while carriers:
            city = lowest(carriers)
            carriers = rest(carriers)
            first: i64 = FAR
            second: i64 = FAR
            for pawn in state.pawns:
                steps: i64 = max(1, state.board.distance(pawn.city, city))
                if steps < first:
                    first, second = steps, first
                elif steps < second:
                    second = steps
            least = min(least, first + second)
        return float(self.done(state)) + 0.07 * float(2 * FAR - least)


MODULES: Final[list[Module]] = [Carriers("carriers", [CARRIER, CAUGHT])]
GOALS: Final[list[Goal]] = [Catches("catch", 4, 9.0, "carriers")]
