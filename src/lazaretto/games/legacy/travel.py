"""Travel where there is panic."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, lowest, members, minus, rest, without
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities, City
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import city_id
from lazaretto.games.cities.terms import CARD, CITY
from lazaretto.games.legacy.panic import Panic
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.pandemic.state import PandemicState
from lazaretto.games.pandemic.travel import Charter, Direct, Drive


def _panic(state: PandemicState) -> Panic:
    assert isinstance(state, LegacyTable)
    return state.panic


class WaryDrive(Drive):
    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        panic = _panic(state)
        cities = state.board.links(origin)
        costly = common(cities, panic.collapsing)
        while costly:
            city = lowest(costly)
            costly = rest(costly)
            if count(common(hand, state.board.coloured_like(city))) < panic.entry_cards(city):
                cities = without(cities, city)
        return cities

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        cards = _panic(state).entry_cards(move.city)
        if cards:
            state.push(EntryCards(pawn.seat, move.city, self.traveller(move), cards))
        else:
            super().perform(state, pawn, move)

    def causes(self, state: PandemicState, move: Move) -> list[str]:
        panic = _panic(state)
        toll = [f"panic:{panic.at(move.city)}"] if panic.entry_cards(move.city) else []
        return toll + super().causes(state, move)

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        if city == NONE or not has(state.board.links(origin), city):
            return super().obstacle(state, origin, city)
        colour = state.board.colour(city)
        return IllegalMove(
            "entry-needs-cards",
            city=city_id(state, city),
            needed=_panic(state).entry_cards(city),
            colour=state.colour_id(colour),
            held=count(common(state.current().hand, state.board.coloured(colour))),
        )


class EntryCards(Pick[LegacyTable, City]):
    form: ClassVar = PickForm("entry-cards", CARD, city=CITY, pawn=SEAT, left=COUNT)
    pays = True

    def __init__(self, seat: i64, city: City, pawn: i64, left: i64) -> None:
        self.seat = seat
        self.city = city
        self.pawn = pawn
        self.left = left

    def options(self, state: LegacyTable) -> list[City]:
        return members(common(state.pawns[self.seat].hand, state.board.coloured_like(self.city)))

    def needs(self, state: LegacyTable) -> i64:
        return self.left

    def picked(self, state: LegacyTable, card: City) -> None:
        state.discard(state.pawns[self.seat], card)
        if self.left > 1:
            state.push(EntryCards(self.seat, self.city, self.pawn, self.left - 1))
        else:
            state.carry_pawn(self.seat, state.pawns[self.pawn], self.city, DRIVE.tag)


def _flyable(state: PandemicState, origin: City, cities: Cities) -> Cities:
    rioting = _panic(state).rioting
    return NO_CITIES if has(rioting, origin) else minus(cities, rioting)


def _no_flights(state: PandemicState, origin: City, city: City) -> IllegalMove | None:
    for end in (origin, city):
        if end != NONE and has(_panic(state).rioting, end):
            return IllegalMove("rioting-no-flights", city=city_id(state, end))
    return None


class WaryDirect(Direct):
    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        return _flyable(state, origin, hand)

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        return _no_flights(state, origin, city) or super().obstacle(state, origin, city)


class WaryCharter(Charter):
    def reach(self, state: PandemicState, hand: Cities, origin: City) -> Cities:
        return _flyable(state, origin, super().reach(state, hand, origin))

    def obstacle(self, state: PandemicState, origin: City, city: City) -> IllegalMove:
        return _no_flights(state, origin, city) or super().obstacle(state, origin, city)


DRIVE: Final = WaryDrive("drive")
DIRECT: Final = WaryDirect("direct")
CHARTER: Final = WaryCharter("charter")
