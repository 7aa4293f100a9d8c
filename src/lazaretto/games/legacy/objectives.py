"""Objectives, and the goals that need no rule module."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, lowest, members, minus, only, union
from lazaretto.engine.domains import TAG
from lazaretto.engine.pieces import NO_CITIES, Cities
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.geography import FAR, REGIONS, regions_with, steps_to, whole_regions
from lazaretto.games.legacy.table import LegacyTable

MOST_OBJECTIVES: Final = 5
_NEARLY: Final = 0.6  # of a step, for standing where it can be taken


class Goal:
    """Something that can be counted, up to `most`, and only under the rule `module` if it names one.

    For bots, one more takes about `effort` actions.
    """

    def __init__(self, name: str, most: i64, effort: float, module: str = "") -> None:
        self.id = name
        self.tag = TAG.of(name)
        self.most = most
        self.effort = effort
        self.module = module
        self.cures: i64 = 0  # for bots: how many it presupposes

    def done(self, state: LegacyTable) -> i64:
        raise NotImplementedError

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        """The cities in which that seat could add to the count."""
        return NO_CITIES

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        """For bots: the count, with a part of one more for being near it."""
        nearest: i64 = FAR
        for pawn in state.pawns:
            sites = self.sites(state, pawn.seat)
            if sites:
                nearest = steps_to(pawn.city, sites, nearest)
        return float(self.done(state)) + _NEARLY * float(FAR - nearest) / FAR


class Objective:
    def __init__(self, goal: Goal, wanted: i64, mandatory: bool) -> None:
        self.goal = goal
        self.wanted = wanted
        self.mandatory = mandatory


def standing(state: LegacyTable) -> i64:
    """The objectives that are met. One stays met, whatever happens afterwards."""
    met = state.met
    for index, objective in enumerate(state.objectives):
        if not has(met, index) and objective.goal.done(state) >= objective.wanted:
            met = adding(met, index)
    return met


def suffice(state: LegacyTable, met: i64) -> bool:
    return count(met) >= state.setting.needed and to_win(state, met) == 0


def to_win(state: LegacyTable, met: i64) -> i64:
    """The fewest objectives that must still be met."""
    mandatory: i64 = 0
    for index, objective in enumerate(state.objectives):
        if objective.mandatory and not has(met, index):
            mandatory += 1
    return max(mandatory, state.setting.needed - count(met))


def record(state: LegacyTable) -> None:
    met = standing(state)
    while met != state.met:
        index = lowest(minus(met, state.met))
        objective = state.objectives[index]
        state.met = adding(state.met, index)
        state.emit(terms.OBJECTIVE_MET, objective.goal.tag, objective.wanted)
        state.qualify("to_win", to_win(state, state.met))


class Cures(Goal):
    def done(self, state: LegacyTable) -> i64:
        return count(state.cured)


class Eradications(Goal):
    def done(self, state: LegacyTable) -> i64:
        return count(state.eradicated)

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        best = 0.0
        for colour in state.box.colours:
            if not has(state.eradicated, colour):
                cubes = state.cubes[colour]
                near = 0.9 - 0.09 * float(count(cubes.one)) - 0.02 * float(cubes.total)
                best = max(best, near if has(state.cured, colour) else near / 2)
        return float(self.done(state)) + best


class Stations(Goal):
    def done(self, state: LegacyTable) -> i64:
        return regions_with(state.stations)

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return minus(common(state.pawns[seat].hand, state.building_sites()), whole_regions(state.stations))


class Treatments(Goal):
    def done(self, state: LegacyTable) -> i64:
        return state.treated


class ClearRegions(Goal):
    def done(self, state: LegacyTable) -> i64:
        return len(REGIONS) - regions_with(state.infected())

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        infected = state.infected()
        nearness = sorted([1.0 / (1.0 + 0.5 * float(count(common(infected, region)))) for region in REGIONS])
        return sum(nearness[len(nearness) - wanted :])


class Assembly(Goal):
    """Every pawn at one research station, once so many epidemics have passed."""

    def done(self, state: LegacyTable) -> i64:
        cities = NO_CITIES
        for pawn in state.pawns:
            cities = union(cities, only(pawn.city) if pawn.city >= 0 else state.board.everywhere)
        return state.epidemics if count(cities) == 1 and common(cities, state.stations) else 0

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        away: i64 = FAR * state.seats
        if state.epidemics < wanted:  # nothing can be done about it yet
            away = 2 * state.seats + 2
        else:
            for station in members(state.stations):
                steps: i64 = 0
                for pawn in state.pawns:
                    by_shuttle = steps_to(pawn.city, state.stations, FAR - 1) + 1
                    steps += steps_to(pawn.city, only(station), by_shuttle)
                away = steps if steps < away else away
        return float(wanted) - float(away + 1) / self.effort


CURES: Final = Cures("cure", 4, 12.0)
OPEN_GOALS: Final[list[Goal]] = [
    CURES,
    Eradications("eradicate", 4, 16.0),
    Stations("stations", 6, 5.0),
    Treatments("treat", 99, 0.4),
    ClearRegions("clear", 6, 9.0),
    Assembly("assemble", 5, 4.0),
]
