"""Where the pawns stand: which threats the coming turns can reach before their cards are turned."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.outlook import HORIZON
from lazaretto.bots.native.cities.sickness import Sickness
from lazaretto.bots.native.cities.ways import NEARNESS, Ways
from lazaretto.bots.native.feature_batch import FeatureBatch
from lazaretto.engine.bits import adding, count, has, lowest, minus, only, union
from lazaretto.engine.pieces import NO_CITIES, NO_CITY, Cities, City, Colour
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import KNOWN_COLOURS

TABLE: Final = {
    "bursts-now": -0.6,
    "exposed": -0.9,
    "fatal-now": -2.0,
    "peril": -1.0,
    "peril-later": -0.8,
    "reach": 0.25,
    "next-reach": 0.08,
    "healer-reach": 0.15,
    "guarded": 0.25,
    "work": 0.15,
    "pawns-apart": 0.0,
    "exposed-to-flights": 0.0,
    "exposed-twos": 0.0,
    "next-apart": 0.0,
    "second-apart": 0.0,
    "spread-out": 0.0,
} | {
    f"{who}-{what}": 0.0
    for who in ("next", "second", "current")
    for what in ("work", "underfoot", "cubes-beside", "recurring-beside", "links", "charter")
}
COLOUR: Final = {f"colour-{what}": 0.0 for what in ("exposed", "reach", "beside", "healer", "all-near")}


class Runner:
    """A pawn in the order of the coming turns, as the threats are shared out."""

    def __init__(self, seat: i64, order: i64, heals: bool, guards: bool) -> None:
        self.seat = seat
        self.order = order
        self.heals = heals  # treats all cubes at once
        self.guards = guards  # keeps cubes out of the cities around
        self.start = NO_CITY
        self.city = NO_CITY
        self.beside = NO_CITIES
        self.fares = NO_CITIES  # the cards that no cure is waiting for
        self.actions: i64 = 0
        self.work = 0.0  # the greatest of the threats' weights, each less for being far
        self.reach = 0.0  # their sum


def runners(state: CityState) -> list[Runner]:
    found: list[Runner] = []
    for order in range(i64(1), state.seats + 1):
        pawn = state.pawns[(state.turn + order) % state.seats]
        links = state.board.links(pawn.city)
        beside, colour = lowest(links), state.box.colours[0]
        heals = guards = False
        for trait in pawn.powers.traits:
            heals = heals or trait.treats_all(state, pawn, colour)
            guards = guards or trait.protects(state, pawn, beside, colour)
        found.append(Runner(pawn.seat, order, heals, guards))
    return found


class Exposure:
    def __init__(self) -> None:
        self.outbreaks = 0.0  # to expect in one colour, before anyone can get there
        self.reach = 0.0


class Cover:
    def __init__(self) -> None:
        self.exposures = [Exposure() for _ in KNOWN_COLOURS]
        self._beside = NO_CITIES  # within a link of a pawn
        self._healed = NO_CITIES  # of a healer
        self._within_three = NO_CITIES  # actions of a pawn
        self.shielded = NO_CITIES
        self.doomed = False  # this turn's infections are sure to bring the last outbreak

    def write_colour(self, state: CityState, colour: Colour, batch: FeatureBatch) -> None:
        """After `write`."""
        exposure, cubes = self.exposures[colour], state.cubes[colour]
        batch.put(exposure.outbreaks / 2.5)
        batch.put(exposure.reach / 2.5)
        batch.put(float(count(cubes.one & self._beside)) / float(count(cubes.one) + 1))
        batch.share(count(cubes.one & self._healed) + count(cubes.two & self._healed), 6.0)
        batch.put(1.0 / float(1 + count(cubes.one & ~self._within_three)))

    def write(
        self,
        state: CityState,
        ways: Ways,
        sickness: Sickness,
        team: list[Runner],
        shielded: Cities,
        needed: Cities,
        recurring: Cities,
        batch: FeatureBatch,
    ) -> None:
        """Gives each threat, the worst first, to the first pawn that has the actions for it."""
        guarded_until: i64 = 2
        self._beside = self._healed = self._within_three = NO_CITIES
        for runner in team:
            runner.start = runner.city = state.pawns[runner.seat].city
            runner.actions = state.box.actions_a_turn
            runner.work = runner.reach = 0.0
            runner.fares = minus(state.pawns[runner.seat].hand, needed)
            runner.beside = adding(state.board.links(runner.city), runner.city)
            self._beside = union(self._beside, runner.beside)
            self._within_three = union(self._within_three, ways.rings(runner.city).three)
            if runner.heals:
                self._healed = union(self._healed, runner.beside)
            if runner.guards:
                shielded = union(shielded, runner.beside)
                guarded_until = runner.order
        self.shielded, self.doomed = shielded, False
        for exposure in self.exposures:
            exposure.outbreaks = exposure.reach = 0.0
        room = float(state.outbreaks_left())
        now = exposed = fatal = reach = guarded = unflown = twos = 0.0
        for threat in sickness.threats:
            row = ways.row(threat.city)
            nearest = 0.0
            weight = threat.weight
            for runner in team:
                way: i64 = row[runner.start]
                pull = NEARNESS[way] * weight
                nearest = max(nearest, pull)
                runner.work = max(runner.work, pull)
                runner.reach += pull
            reach += nearest
            guarded += weight if has(shielded, threat.city) else 0.0
            exposure = self.exposures[threat.colour]
            exposure.reach += nearest
            if threat.cubes < 3:
                twos += weight - nearest
                threat.unreached = 0.0
                continue
            steps = _steps_until_reached(team, threat.city, row, state.box.actions_a_turn)
            chance = threat.once[steps]
            if has(shielded, threat.city):
                chance = max(0.0, chance - threat.once[guarded_until])
            else:
                now += threat.outbreaks * threat.once[1]
                self.doomed = self.doomed or (room == 1.0 and threat.once[1] > 0.999)
                unflown += threat.outbreaks * threat.once[_steps_until_flown(state, team, threat.city, steps)]
            threat.unreached = chance
            exposed += threat.outbreaks * chance
            exposure.outbreaks += threat.outbreaks * chance
            if threat.outbreaks >= room:
                fatal += chance * (1.0 - fatal)
        work = healer_reach = 0.0
        apart: i64 = 0
        row = ways.row(state.current().city)
        for runner in team:
            work += runner.work
            healer_reach += runner.reach if runner.heals else 0.0
            apart += row[runner.start]
        batch.put(now / 2.5)
        batch.put(exposed / 3.5)
        batch.put(fatal)
        batch.put(exposed / room)
        batch.put(sickness.bursts / room / 3.0)
        batch.put(reach / 4.0)
        batch.put(team[0].reach / 3.0)
        batch.put(healer_reach / 3.0)
        batch.put(guarded / 2.5)
        batch.put(work / 3.0)
        batch.put(float(apart) / float(state.seats) / 6.0)
        batch.put(unflown / 3.5)
        batch.put(twos)
        batch.share(row[team[0].start], 7.0)
        batch.share(ways.row(team[0].start)[team[1].start], 7.0)
        batch.share(count(self._beside), 22.0)
        _write_runner(state, sickness, team[0], recurring, batch)
        _write_runner(state, sickness, team[1], recurring, batch)
        _write_runner(state, sickness, team[len(team) - 1], recurring, batch)


def _write_runner(
    state: CityState, sick: Sickness, runner: Runner, recurring: Cities, batch: FeatureBatch
) -> None:
    here, beside = only(runner.start), runner.beside
    batch.put(runner.work / 1.5)
    batch.share(count(sick.ones & here) + count(sick.twos & here) + count(sick.threes & here), 3.0)
    batch.share(count(sick.ones & beside) + count(sick.twos & beside) + count(sick.threes & beside), 9.0)
    batch.share(count(recurring & beside), 5.0)
    batch.share(count(beside) - 2, 5.0)
    batch.flag(runner.fares & here != 0)


def _steps_until_flown(state: CityState, team: list[Runner], city: City, steps: i64) -> i64:
    """Sooner than `steps`, where a spare card takes someone there or next to it."""
    near = adding(state.board.links(city), city)
    for runner in team:
        if runner.order < steps and runner.fares & adding(near, runner.start):
            return runner.order
    return steps


def _steps_until_reached(team: list[Runner], city: City, row: bytes, a_turn: i64) -> i64:
    """Sends the first runner that can treat the city in its coming turn, if there is one."""
    steps: i64 = HORIZON
    seats: i64 = len(team)
    for runner in team:
        way: i64 = row[runner.city]
        if way < runner.actions:
            runner.actions -= way + 1
            runner.city = city
            return runner.order
        if way < runner.actions + a_turn and runner.order + seats < steps:
            steps = runner.order + seats
    return steps
