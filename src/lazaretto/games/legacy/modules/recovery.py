"""Mending the map: relief for cities in panic, and bills of health."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine import chance
from lazaretto.engine.bits import adding, common, count, has, lowest, members, minus, union
from lazaretto.engine.domains import SEAT, SetOf
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, Cities
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.legacy import terms
from lazaretto.games.legacy.geography import REGIONS, whole_regions
from lazaretto.games.legacy.module import CityPiece, CountPiece, Errand, ErrandGoal, Module, Piece
from lazaretto.games.legacy.modules.ship import PORTS
from lazaretto.games.legacy.objectives import Goal
from lazaretto.games.legacy.table import LegacyTable

APPEAL: Final = CityPiece("appeal", "neutral")
RELIEVED: Final = CountPiece("relieved", "good")
BILL: Final = CityPiece("bill", "good")
SIGNED: Final[Piece[i64]] = Piece("signed", "good", SetOf(SEAT))
_APPEALS: Final = 5


class Relief(Module):
    def start(self, state: LegacyTable) -> None:
        cities = members(state.board.everywhere)
        self.rng(state).shuffle(cities)
        cities.sort(key=lambda city: -state.panic.at(city))
        for _ in range(_APPEALS):
            tied = [city for city in cities if state.panic.at(city) == state.panic.at(cities[0])]
            city = chance.outcome(state, terms.MODULE_CITY, tied[0], tied, self.number(state))
            cities.remove(city)
            APPEAL.place(state, city)

    def progress(self, state: LegacyTable) -> float:
        return 1.5 * float(RELIEVED.get(state))


class Relieve(Errand):
    """Also from next door, since a collapsing city costs cards to enter."""

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        appeals = APPEAL.get(state)
        return union(appeals, state.board.around(common(appeals, state.panic.collapsing)))

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        city = pawn.city
        if not has(APPEAL.get(state), city):
            city = lowest(common(common(APPEAL.get(state), state.panic.collapsing), state.board.links(city)))
        APPEAL.remove(state, city)
        RELIEVED.add_one(state)
        if state.panic.at(city):
            state.set_panic(city, state.panic.at(city) - 1)


class Bills(Module):
    def progress(self, state: LegacyTable) -> float:
        return 0.5 * float(count(BILL.get(state)))


class Sign(Errand):
    """The pen goes round the table: nobody signs again until everyone has."""

    def sites(self, state: LegacyTable, seat: i64) -> Cities:
        if has(SIGNED.get(state), seat):
            return NO_CITIES
        sick = ports = NO_CITIES
        for colour in state.box.colours:
            sick = union(sick, state.cubes[colour].two)
            if has(state.cured, colour):
                ports = union(ports, common(PORTS, state.board.coloured(colour)))
        return minus(minus(ports, state.infected()), whole_regions(union(BILL.get(state), sick)))

    def perform(self, state: LegacyTable, pawn: Pawn, move: Move) -> None:
        BILL.place(state, pawn.city)
        signed = adding(SIGNED.get(state), pawn.seat)
        SIGNED.set(state, 0 if count(signed) == state.seats else signed)


class Signatures(ErrandGoal):
    def __init__(self) -> None:
        super().__init__("sign", len(REGIONS), 6.0, "bills", BILL, SIGN)
        self.cures = 4


RELIEVE: Final = Relieve("relieve")
SIGN: Final = Sign("sign")
MODULES: Final[list[Module]] = [
    Relief("relief", [APPEAL, RELIEVED], [RELIEVE]),
    Bills("bills", [BILL, SIGNED], [SIGN], ["ports"]),
]
GOALS: Final[list[Goal]] = [
    ErrandGoal("relieve", _APPEALS, 4.0, "relief", RELIEVED, RELIEVE),
    Signatures(),
]
