"""What the sea and the weather do to the diseases."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import adding, common, count, has, members, minus, only, without
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import Cities, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import COLOURS
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.geography import REGIONS, whole_regions
from lazaretto.games.legacy.module import (
    CityPiece,
    CountPiece,
    Errand,
    ErrandGoal,
    Module,
    Piece,
    add_mild_cube,
)
from lazaretto.games.legacy.modules.ship import PORTS
from lazaretto.games.legacy.modules.structures import BED
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.legacy.travel import DRIVE
from lazaretto.games.pandemic.travel import Travel

HARDY: Final = Piece("hardy", "bad", COLOURS, True)
BLOOM: Final = CityPiece("bloom", "neutral")
SAMPLED: Final = Piece("sampled", "good", COLOURS)
SAMPLES: Final = CountPiece("samples", "good")
STORM: Final = CityPiece("storm", "bad")


class HardyStrain(Module):
    def cure_discount(self, state: LegacyTable, pawn: Pawn, colour: Colour) -> i64:
        return -1 if has(HARDY.get(state), colour) else 0

    def progress(self, state: LegacyTable) -> float:
        return 1.0 * float(count(common(HARDY.get(state), state.cured)))


class Blooms(Module):
    def start(self, state: LegacyTable) -> None:
        rng = self.rng(state)
        for colour in state.box.colours:
            ports = members(common(PORTS, state.board.coloured(colour)))
            BLOOM.place(state, self.random_city(state, ports, rng))

    def cure_discount(self, state: LegacyTable, pawn: Pawn, colour: Colour) -> i64:
        return 1 if has(SAMPLED.get(state), colour) else 0

    def progress(self, state: LegacyTable) -> float:
        return 0.5 * float(count(minus(SAMPLED.get(state), state.cured))) + 0.5 * float(SAMPLES.get(state))


class TakeSample(Errand):
    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        return BLOOM.get(state)

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        BLOOM.remove(state, pawn.city)
        SAMPLED.set(state, adding(SAMPLED.get(state), state.board.colour(pawn.city)))
        SAMPLES.add_one(state)


class Storms(Module):
    def __init__(self) -> None:
        super().__init__("storms", [STORM])
        self.strict = True

    def start(self, state: LegacyTable) -> None:
        seeded, among = self.rng(state).below(len(REGIONS)), range(len(REGIONS))
        STORM.set(
            state, REGIONS[chance.outcome(state, terms.MODULE_REGION, seeded, among, self.number(state))]
        )

    def epidemic_struck(self, state: LegacyTable, city: City) -> None:
        STORM.set(state, without(whole_regions(only(city)), city))
        STORM.place(state, city)

    def forbids(self, state: LegacyTable, pawn: Pawn, move: Move) -> str:
        action = move.action
        if action is DRIVE or not isinstance(action, Travel):
            return ""
        ends = adding(only(move.city), state.pawns[action.traveller(move)].city)
        return "storm-in-the-way" if common(ends, STORM.get(state)) else ""

    def progress(self, state: LegacyTable) -> float:
        return -0.2 * float(count(common(STORM.get(state), state.full())))


class SpringTide(Module):
    def epidemic_struck(self, state: LegacyTable, city: City) -> None:
        ports = common(PORTS, state.board.coloured_like(city))
        for port in members(without(minus(ports, BED.get(state)), city)):
            add_mild_cube(state, port, self)

    def progress(self, state: LegacyTable) -> float:
        return -0.2 * float(count(common(minus(PORTS, BED.get(state)), state.infected())))


SAMPLE: Final = TakeSample("sample")
MODULES: Final[list[Module]] = [
    HardyStrain("hardy-strain", [HARDY]),
    Blooms("blooms", [BLOOM, SAMPLED, SAMPLES], [SAMPLE], ["ports"]),
    Storms(),
    SpringTide("spring-tide", [], None, ["ports"]),
]
GOALS: Final[list[Goal]] = [ErrandGoal("sample", 4, 4.5, "blooms", SAMPLES, SAMPLE)]
