"""Travel where there is panic."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import count, has, lowest, members, only
from lazaretto.engine.domains import COUNT, SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import city_id
from lazaretto.games.cities.terms import CARD, CITY, COLOUR_IDS
from lazaretto.games.legacy.panic import Panic
from lazaretto.games.legacy.table import LegacyTable
from lazaretto.games.pandemic.state import PandemicState
from lazaretto.games.pandemic.travel import Charter, Direct, Drive


def _panic(state: PandemicState) -> Panic:
    assert isinstance(state, LegacyTable)
    return state.panic


class WaryDrive(Drive):
    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        panic = _panic(state)
        cities = state.board.links(origin)
        costly = cities & panic.collapsing
        while costly:
            city = lowest(costly)
            costly &= costly - 1
            if count(hand & state.board.coloured(state.board.colour(city))) < panic.entry_cards(city):
                cities &= ~only(city)
        return cities

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        cards = _panic(state).entry_cards(move.a)
        if cards:
            state.push(ENTRY_CARDS, pawn.seat, move.a, self.traveller(move), cards)
        else:
            super().perform(state, pawn, move)

    def causes(self, state: PandemicState, move: Move) -> list[str]:
        panic = _panic(state)
        toll = [f"panic:{panic.at(move.a)}"] if panic.entry_cards(move.a) else []
        return toll + super().causes(state, move)

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        if city == NONE or not has(state.board.links(origin), city):
            return super().obstacle(state, origin, city)
        colour = state.board.colour(city)
        return IllegalMove(
            "entry-needs-cards",
            city=city_id(state, city),
            needed=_panic(state).entry_cards(city),
            colour=COLOUR_IDS[colour],
            held=count(state.current().hand & state.board.coloured(colour)),
        )


class EntryCards(Pick[LegacyTable]):
    def __init__(self) -> None:
        super().__init__("entry-cards", CARD, {"city": CITY, "pawn": SEAT, "left": COUNT})
        self.pays = True

    def options(self, state: LegacyTable, frame: Frame) -> list[int]:
        return members(state.pawns[frame.seat].hand & state.board.coloured(state.board.colour(frame.a)))

    def needs(self, state: LegacyTable, frame: Frame) -> i64:
        return frame.c

    def picked(self, state: LegacyTable, frame: Frame, option: i64) -> None:
        state.discard(state.pawns[frame.seat], option)
        if frame.c > 1:
            state.push(self, frame.seat, frame.a, frame.b, frame.c - 1)
        else:
            state.carry_pawn(frame.seat, state.pawns[frame.b], frame.a, DRIVE.tag)


def _flyable(state: PandemicState, origin: i64, cities: i64) -> i64:
    rioting = _panic(state).rioting
    return 0 if has(rioting, origin) else cities & ~rioting


def _no_flights(state: PandemicState, origin: i64, city: i64) -> IllegalMove | None:
    for end in (origin, city):
        if end != NONE and has(_panic(state).rioting, end):
            return IllegalMove("rioting-no-flights", city=city_id(state, end))
    return None


class WaryDirect(Direct):
    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        return _flyable(state, origin, hand)

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        return _no_flights(state, origin, city) or super().obstacle(state, origin, city)


class WaryCharter(Charter):
    def reach(self, state: PandemicState, hand: i64, origin: i64) -> i64:
        return _flyable(state, origin, super().reach(state, hand, origin))

    def obstacle(self, state: PandemicState, origin: i64, city: i64) -> IllegalMove:
        return _no_flights(state, origin, city) or super().obstacle(state, origin, city)


ENTRY_CARDS: Final = EntryCards()
DRIVE: Final = WaryDrive("drive")
DIRECT: Final = WaryDirect("direct")
CHARTER: Final = WaryCharter("charter")
