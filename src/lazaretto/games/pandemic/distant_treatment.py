"""Treating a city in which the pawn does not stand."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, has, members, without
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_CITIES, NONE, Cities
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play.actions import Treat, city_id, treat
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITY, COLOUR
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.state import PandemicState


class DistantHealer(Trait[PandemicState]):
    """A role that has TREAT_AFAR among its actions."""

    def within_reach(self, state: CityState, pawn: Pawn) -> Cities:
        raise NotImplementedError

    def out_of_reach(self, state: CityState, move: Move) -> IllegalMove:
        raise NotImplementedError


def treatable_afar(state: CityState, pawn: Pawn) -> Cities:
    role = pawn.powers.role
    return (
        without(role.within_reach(state, pawn), pawn.city) if isinstance(role, DistantHealer) else NO_CITIES
    )


class TreatAfar(Treat):
    def offer(self, state: CityState, seat: i64, out: list[Move]) -> None:
        cities = treatable_afar(state, state.current())
        for colour in state.box.colours:
            for city in members(common(cities, state.cubes[colour].one)):
                out.append(state.book.get(self, seat, colour, city))

    def perform(self, state: CityState, pawn: Pawn, move: Move) -> None:
        treat(state, pawn, move.city, move.colour)

    def refusal(self, state: CityState, move: Move) -> IllegalMove:
        pawn = state.current()
        role = pawn.powers.role
        if move.city == NONE or not isinstance(role, DistantHealer):
            return super().refusal(state, move)
        if move.city == pawn.city:
            return IllegalMove("own-city-needs-no-name")
        if not has(treatable_afar(state, pawn), move.city):
            return role.out_of_reach(state, move)
        return IllegalMove(
            "no-such-cube", city=city_id(state, move.city), colour=state.colour_id(move.colour)
        )


TREAT_AFAR: Final = TreatAfar("treat", colour=COLOUR, city=CITY)
