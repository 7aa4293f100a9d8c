"""What is counted as a turn's actions end: vigils, market days, and the ship's passage."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, count, has, lowest, members, minus, only
from lazaretto.engine.pieces import NO_CITIES, Cities, City, Colour
from lazaretto.games.cities.components.decks import cities_in
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.legacy import objectives, terms
from lazaretto.games.legacy.geography import FAR, steps_to
from lazaretto.games.legacy.module import CityPiece, CountPiece, Module, add_mild_cube, occupied
from lazaretto.games.legacy.modules.ship import PORTS, SEA_LANE, along_lane
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.outbreaks import Exposure
from lazaretto.games.legacy.table import LegacyTable

VIGIL: Final = CityPiece("vigil", "good")
FAIR: Final = CityPiece("fair", "neutral")
MARKET_DAYS: Final = CountPiece("market-days", "good")
SURVEY: Final = CityPiece("survey-ship", "good")
COURSE: Final = CityPiece("course", "neutral")
LEGS: Final = CountPiece("legs", "good")
_FAIRS: Final = (2, 5, 8)  # of the first infection cards: one each with three cubes, two and one
_MOST_DAYS: Final = 30


def _tally(state: LegacyTable) -> None:
    """Before the draw, which could lose a game that has just been won."""
    objectives.record(state)
    if objectives.suffice(state, state.met):
        state.finish("won")


def _chore(state: LegacyTable, city: City) -> float:
    """For bots: about how many actions it takes to clear a city."""
    cubes: i64 = 0
    for colour in state.box.colours:
        cubes += state.cubes_at(city, colour)
    return 1.5 + float(cubes) + 0.5 * float(steps_to(city, occupied(state), FAR)) if cubes else 0.0


class Watch(Goal):
    """One that grows only as a turn's actions end."""

    def due(self, state: LegacyTable) -> bool:
        """Whether it would, if they ended now."""
        raise NotImplementedError


class Vigils(Module):
    def actions_ended(self, state: LegacyTable) -> None:
        if VIGILS_KEPT.due(state):
            VIGIL.place(state, state.current().city)
            _tally(state)

    def cure_discount(self, state: LegacyTable, pawn: Pawn, colour: Colour) -> i64:
        return 1 if common(VIGIL.get(state), state.board.coloured(colour)) else 0

    def progress(self, state: LegacyTable) -> float:
        return 0.0  # the cheaper cure speaks for itself


class VigilsKept(Watch):
    def done(self, state: LegacyTable) -> i64:
        return count(VIGIL.get(state))

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return minus(state.full(), VIGIL.get(state))

    def due(self, state: LegacyTable) -> bool:
        return has(self.sites(state, state.turn), state.current().city)

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        """Being near counts for less than usual, or the bots would hover there and never stay."""
        return (float(self.done(state)) + super().progress(state, wanted)) / 2.0


class WardFever(Module):
    def epidemic_struck(self, state: LegacyTable, city: City) -> None:
        for pawn in reversed(state.pawns):
            if has(state.full(), pawn.city) and not state.setting.warm_up:
                state.emit(terms.EXPOSED, pawn.seat, pawn.city)
                state.qualify("cause", self.cause())
                state.push(Exposure(pawn.seat))

    def progress(self, state: LegacyTable) -> float:
        return -1.0 * float(count(common(occupied(state), state.full())))


class Fairs(Module):
    def start(self, state: LegacyTable) -> None:
        """Brought in during a game, it takes what the discards offer."""
        infected = cities_in(state.infection_discard) or members(state.infected())
        for place in _FAIRS if infected else ():
            city = infected[place % len(infected)]
            if not has(FAIR.get(state), city):
                FAIR.place(state, city)

    def actions_ended(self, state: LegacyTable) -> None:
        if DAYS_HELD.due(state):
            MARKET_DAYS.add_one(state)
            state.emit(terms.PIECE_COUNTED, MARKET_DAYS.tag, MARKET_DAYS.get(state))
            _tally(state)

    def progress(self, state: LegacyTable) -> float:
        return 0.0  # they matter only to their objective


class MarketDays(Watch):
    def done(self, state: LegacyTable) -> i64:
        return MARKET_DAYS.get(state)

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return common(FAIR.get(state), state.infected())

    def due(self, state: LegacyTable) -> bool:
        return not self.sites(state, state.turn) and self.done(state) < self.most

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        chores = 0.0
        for city in members(self.sites(state, 0)):
            chores += _chore(state, city)
        return float(self.done(state)) + 0.9 - chores / self.effort


class Passage(Module):
    def start(self, state: LegacyTable) -> None:
        port = self.random_city(state, SEA_LANE, self.rng(state))
        SURVEY.place(state, port)
        COURSE.place(state, along_lane(port, 1))

    def actions_ended(self, state: LegacyTable) -> None:
        if LEGS_SAILED.due(state):
            port = lowest(common(COURSE.get(state), PORTS))
            SURVEY.move(state, port)
            COURSE.move(state, along_lane(port, 1))
            LEGS.add_one(state)
            _tally(state)

    def epidemic_struck(self, state: LegacyTable, city: City) -> None:
        for port in members(common(COURSE.get(state), PORTS)):
            add_mild_cube(state, along_lane(port, 1), self)

    def progress(self, state: LegacyTable) -> float:
        return 0.0  # she matters only to her objective


class Legs(Watch):
    def done(self, state: LegacyTable) -> i64:
        return LEGS.get(state)

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        ahead = NO_CITIES
        for port in members(common(COURSE.get(state), PORTS)):
            ahead = adding(adding(only(port), along_lane(port, 1)), along_lane(port, 2))
        return common(ahead, state.infected())

    def due(self, state: LegacyTable) -> bool:
        return minus(common(COURSE.get(state), PORTS), state.infected()) != 0 and self.done(state) < self.most

    def progress(self, state: LegacyTable, wanted: i64) -> float:
        course, done = common(COURSE.get(state), PORTS), self.done(state)
        chores, urgency = 0.0, 1.2
        for places in range(min(5, wanted - done) if course else 0):
            chores += urgency * _chore(state, along_lane(lowest(course), places))
            urgency *= 0.75
        return float(done) + 0.9 - chores / self.effort


VIGILS: Final = Vigils("vigils", [VIGIL])
VIGILS_KEPT: Final = VigilsKept("vigil", 6, 6.0, "vigils")
DAYS_HELD: Final = MarketDays("market", _MOST_DAYS, 1.5, "fairs")
LEGS_SAILED: Final = Legs("passage", _MOST_DAYS, 1.2, "passage")
MODULES: Final[list[Module]] = [
    VIGILS,
    WardFever("ward-fever", []),
    Fairs("fairs", [FAIR, MARKET_DAYS]),
    Passage("passage", [SURVEY, COURSE, LEGS], None, ["ports"]),
]
GOALS: Final[list[Goal]] = [VIGILS_KEPT, DAYS_HELD, LEGS_SAILED]
