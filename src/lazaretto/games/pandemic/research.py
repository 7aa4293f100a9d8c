"""Building stations and finding cures."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import count, has, members
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held
from lazaretto.games.cities.play.common_picks import Spend
from lazaretto.games.cities.terms import ALL_COLOURS, CITY, COLOUR, COLOUR_IDS
from lazaretto.games.pandemic.state import MOST_STATIONS, PandemicState

_FEWEST_CARDS: Final = 2  # no discount brings a cure below this, which spares most hands the check


def build_station(state: PandemicState, seat: i64, city: i64) -> None:
    if count(state.stations) < MOST_STATIONS:
        state.add_station(city)
    else:
        state.push(MOVE_STATION, seat, city)


class MoveStation(Pick[PandemicState]):
    def options(self, state: PandemicState, frame: Frame) -> list[int]:
        return members(state.stations)

    def picked(self, state: PandemicState, frame: Frame, option: i64) -> None:
        state.remove_station(option)
        state.add_station(frame.a)


class Build(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        if has(state.building_sites(), pawn.city) and (
            pawn.holds(pawn.city) or pawn.powers.waives_card(self)
        ):
            out.append(state.book.get(self, seat))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        if not pawn.powers.waives_card(self):
            state.discard(pawn, pawn.city)
        build_station(state, pawn.seat, pawn.city)

    def refusal(self, state: PandemicState, seat: i64, a: i64, b: i64) -> IllegalMove:
        city = state.current().city
        if has(state.building_sites(), city):
            return not_held(state, city)
        code = "station-there" if has(state.stations, city) else "cannot-build-here"
        return IllegalMove(code, city=city_id(state, city))


def can_cure(state: PandemicState, pawn: Pawn, colour: i64) -> bool:
    held = count(pawn.hand & state.board.coloured(colour))
    if held < _FEWEST_CARDS or has(state.cured, colour):
        return False
    return state.can_research(pawn, colour) and held >= state.cure_needs(pawn, colour)


def cure_refusal(state: PandemicState, pawn: Pawn, colour: i64) -> IllegalMove:
    """With no colour given, the reason for the nearest cure."""
    if colour == NONE:
        most: i64 = -1
        for one in members(ALL_COLOURS & ~state.cured) or [0]:
            if count(pawn.hand & state.board.coloured(one)) > most:
                most = count(pawn.hand & state.board.coloured(one))
                colour = one
    if has(state.cured, colour):
        return IllegalMove("already-cured", colour=COLOUR_IDS[colour])
    held = count(pawn.hand & state.board.coloured(colour))
    needed = state.cure_needs(pawn, colour)
    if held < needed:
        causes = state.cure_causes(pawn, colour)
        return IllegalMove(
            "cure-needs-cards", colour=COLOUR_IDS[colour], needed=needed, held=held, causes=causes
        )
    return IllegalMove("no-station", city=city_id(state, pawn.city))


class Cure(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        for colour in range(i64(4)):
            if can_cure(state, pawn, colour):
                out.append(state.book.get(self, seat, colour))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.push(CURE_CARDS, pawn.seat, move.a, state.cure_needs(pawn, move.a))

    def causes(self, state: PandemicState, move: Move) -> list[str]:
        return super().causes(state, move) + state.cure_causes(state.current(), move.a)

    def refusal(self, state: PandemicState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return cure_refusal(state, state.current(), a)


class CureCards(Spend[PandemicState]):
    def __init__(self) -> None:
        super().__init__("cure-cards")
        self.pays = True

    def paid(self, state: PandemicState, seat: i64, colour: i64) -> None:
        state.find_cure(seat, colour)


MOVE_STATION: Final = MoveStation("move-station", CITY, {"city": CITY})
BUILD: Final = Build("build")
CURE: Final = Cure("cure", COLOUR)
CURE_CARDS: Final = CureCards()
