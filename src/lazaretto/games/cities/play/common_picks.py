"""Picks that several map games' actions and events are made of."""

from typing import TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import members, only
from lazaretto.engine.domains import COUNT, SEAT, TAG
from lazaretto.engine.picks import Pick
from lazaretto.engine.steps import Frame
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CARD, CITIES, CITY, COLOUR, CUBE

S = TypeVar("S", bound=CityState)


class Spend(Pick[S]):
    """Discarding `left` city cards of a colour from the picker's hand."""

    def __init__(self, name: str) -> None:
        super().__init__(name, CARD, {"colour": COLOUR, "left": COUNT})

    def paid(self, state: S, seat: i64, colour: i64) -> None:
        """After the last card."""

    def options(self, state: S, frame: Frame) -> list[int]:
        return members(state.pawns[frame.seat].hand & state.board.coloured(frame.a))

    def needs(self, state: S, frame: Frame) -> i64:
        return frame.b

    def picked(self, state: S, frame: Frame, option: i64) -> None:
        state.discard(state.pawns[frame.seat], option)
        if frame.b > 1:
            state.push(self, frame.seat, frame.a, frame.b - 1)
        else:
            self.paid(state, frame.seat, frame.a)


class LiftPawn(Pick[CityState]):
    """Any pawn, then any other city for it. Both steps are named after `name`."""

    def __init__(self, name: str) -> None:
        super().__init__(name + "-pawn", SEAT)
        self.city = LiftCity(name)

    def options(self, state: CityState, frame: Frame) -> list[int]:
        return [pawn.seat for pawn in state.pawns]

    def affects(self, state: CityState, frame: Frame, option: i64) -> list[int]:
        return [option]

    def picked(self, state: CityState, frame: Frame, option: i64) -> None:
        state.push(self.city, frame.seat, option)


class LiftCity(Pick[CityState]):
    def __init__(self, name: str) -> None:
        super().__init__(name + "-city", CITY, {"pawn": SEAT})
        self.by: i64 = TAG.of(name)

    def options(self, state: CityState, frame: Frame) -> list[int]:
        return members(state.board.everywhere & ~only(state.pawns[frame.a].city))

    def picked(self, state: CityState, frame: Frame, option: i64) -> None:
        state.move_pawn(state.pawns[frame.a], option, self.by)


def cubes_in(state: CityState, cities: i64) -> list[int]:
    """Each distinct cube in these cities, as CUBE numbers."""
    return [
        CUBE.of(city, colour)
        for city in members(cities & state.infected())
        for colour in range(4)
        if state.cubes_at(city, colour)
    ]


class RemoveCubes(Pick[CityState]):
    """From one cube up to `left`, in the given cities."""

    def __init__(self, name: str, one_each: bool = False) -> None:
        super().__init__(name, CUBE, {"cities": CITIES, "left": COUNT, "taken": COUNT})
        self.one_each = one_each

    def start(self, state: CityState, seat: i64, cities: i64, most: i64) -> None:
        state.push(self, seat, cities, most, 0)

    def options(self, state: CityState, frame: Frame) -> list[int]:
        return cubes_in(state, frame.a)

    def may_stop(self, state: CityState, frame: Frame) -> bool:
        return frame.c > 0

    def picked(self, state: CityState, frame: Frame, option: i64) -> None:
        city = option // 4
        if frame.b > 1:
            cities = frame.a & ~only(city) if self.one_each else frame.a
            state.push(self, frame.seat, cities, frame.b - 1, frame.c + 1)
        state.remove_cubes(city, option % 4, 1)
