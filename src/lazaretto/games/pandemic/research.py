"""Building stations and finding cures."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, has, members, minus
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, City, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import TurnAction, city_id, not_held
from lazaretto.games.cities.play.common_picks import Spend
from lazaretto.games.cities.terms import CARD, CITY, COLOUR
from lazaretto.games.pandemic.state import PandemicState

_MOST_DISCOUNT: Final = 3  # on a cure's cards, which spares most hands the check


def build_station(state: PandemicState, seat: i64, city: City) -> None:
    if count(state.stations) < state.box.most_stations:
        state.add_station(city)
    else:
        state.push(MoveStation(seat, city))


class MoveStation(Pick[PandemicState, City]):
    form: ClassVar = PickForm("move-station", CITY, city=CITY)

    def __init__(self, seat: i64, city: City) -> None:
        self.seat = seat
        self.city = city

    def options(self, state: PandemicState) -> list[City]:
        return members(state.stations)

    def picked(self, state: PandemicState, station: City) -> None:
        state.remove_station(station)
        state.add_station(self.city)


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

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        city = state.current().city
        if has(state.building_sites(), city):
            return not_held(state, city)
        code = "station-there" if has(state.stations, city) else "cannot-build-here"
        return IllegalMove(code, city=city_id(state, city))


def can_cure(state: PandemicState, pawn: Pawn, colour: Colour) -> bool:
    held = count(common(pawn.hand, state.board.coloured(colour)))
    if held < state.box.cure_cards - _MOST_DISCOUNT or has(state.cured, colour):
        return False
    return state.can_research(pawn, colour) and held >= state.cure_needs(pawn, colour)


def cure_refusal(state: PandemicState, pawn: Pawn, colour: Colour) -> IllegalMove:
    """With no colour given, the reason for the nearest cure."""
    if colour == NONE:
        most: i64 = -1
        for one in members(minus(state.box.all_colours, state.cured)) or state.box.colours[:1]:
            if count(common(pawn.hand, state.board.coloured(one))) > most:
                most = count(common(pawn.hand, state.board.coloured(one)))
                colour = one
    if has(state.cured, colour):
        return IllegalMove("already-cured", colour=state.colour_id(colour))
    held = count(common(pawn.hand, state.board.coloured(colour)))
    needed = state.cure_needs(pawn, colour)
    if held < needed:
        causes = state.cure_causes(pawn, colour)
        return IllegalMove(
            "cure-needs-cards", colour=state.colour_id(colour), needed=needed, held=held, causes=causes
        )
    return IllegalMove("no-station", city=city_id(state, pawn.city))


class Cure(TurnAction[PandemicState]):
    def offer(self, state: PandemicState, seat: i64, out: list[Move]) -> None:
        pawn = state.current()
        if count(pawn.hand) < state.box.cure_cards - _MOST_DISCOUNT:
            return
        for colour in state.box.colours:
            if can_cure(state, pawn, colour):
                out.append(state.book.get(self, seat, colour))

    def perform(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        state.push(CureCards(pawn.seat, move.colour, state.cure_needs(pawn, move.colour)))

    def causes(self, state: PandemicState, move: Move) -> list[str]:
        return super().causes(state, move) + state.cure_causes(state.current(), move.colour)

    def refusal(self, state: PandemicState, move: Move) -> IllegalMove:
        return cure_refusal(state, state.current(), move.colour)


class CureCards(Spend[PandemicState]):
    form: ClassVar = PickForm("cure-cards", CARD, colour=COLOUR, left=COUNT)

    def paid(self, state: PandemicState) -> None:
        state.find_cure(self.seat, self.colour)


BUILD: Final = Build("build")
CURE: Final = Cure("cure", colour=COLOUR)
