"""Events, and parts of events, that more than one map game has."""

from typing import ClassVar

from mypy_extensions import i64

from lazaretto.engine.domains import COUNT
from lazaretto.engine.picks import PickForm
from lazaretto.games.cities.play.common_picks import RemoveCubes
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITIES, CUBE
from lazaretto.games.cities.traits import Event


class BorrowedTime(Event[CityState]):
    def __init__(self) -> None:
        super().__init__("borrowed-time")
        self.actions_only = True

    def resolve(self, state: CityState, seat: i64) -> None:
        state.gain_actions(2)


class Treatment(Event[CityState]):
    """Cubes leave the board, from anywhere."""

    def __init__(self, name: str, cubes: i64) -> None:
        super().__init__(name)
        self.cubes = cubes

    def useful(self, state: CityState, seat: i64) -> bool:
        return state.infected() != 0

    def resolve(self, state: CityState, seat: i64) -> None:
        state.push(TreatmentCube(seat, state.infected(), self.cubes))


class TreatmentCube(RemoveCubes):
    form: ClassVar = PickForm("treatment-cube", CUBE, cities=CITIES, left=COUNT, taken=COUNT)
