"""Rapid Vaccine Deployment, which must be the very next move after a cure."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, common, members, union
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_CITIES, NO_COLOUR, NONE, Cities, Colour
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.terms import CITIES, COLOUR, CUBE, Cube, city_of
from lazaretto.games.cities.traits import Event, Trait
from lazaretto.games.pandemic.expansions.slots import Slot
from lazaretto.games.pandemic.state import PandemicState

JUST_CURED: Final[Slot[Colour]] = Slot(NO_COLOUR)
_DOSES: Final = 5


def forget_cure(state: PandemicState) -> None:
    if JUST_CURED.get(state) != NONE:
        JUST_CURED.set(state, NO_COLOUR)


class LatestCure(Trait[PandemicState]):
    """The table rule that remembers a cure for one move."""

    def disease_cured(self, state: PandemicState, pawn: Pawn, colour: Colour) -> None:
        JUST_CURED.set(state, colour)

    def acting(self, state: PandemicState, pawn: Pawn, move: Move) -> None:
        forget_cure(state)

    def event_played(self, state: PandemicState) -> None:
        forget_cure(state)

    def actions_ended(self, state: PandemicState) -> None:
        forget_cure(state)


class RapidVaccineDeployment(Event[PandemicState]):
    def useful(self, state: PandemicState, seat: i64) -> bool:
        colour = JUST_CURED.get(state)
        return colour != NONE and state.cubes[colour].total > 0

    def resolve(self, state: PandemicState, seat: i64) -> None:
        state.push(VaccineCube(seat, JUST_CURED.get(state), NO_CITIES, _DOSES))

    def refusal(self, state: PandemicState) -> IllegalMove:
        return IllegalMove("vaccine-needs-cure", event=self.id)


class VaccineCube(Pick[PandemicState, Cube]):
    """In or next to one of the `cities` already picked."""

    form: ClassVar = PickForm("vaccine-cube", CUBE, colour=COLOUR, cities=CITIES, left=COUNT)

    def __init__(self, seat: i64, colour: Colour, cities: Cities, left: i64) -> None:
        self.seat = seat
        self.colour = colour
        self.cities = cities
        self.left = left

    def options(self, state: PandemicState) -> list[Cube]:
        infected = state.cubes[self.colour].one
        if self.cities:
            infected = common(infected, union(self.cities, state.board.around(self.cities)))
        return [CUBE.of(city, self.colour) for city in members(infected)]

    def may_stop(self, state: PandemicState) -> bool:
        return self.cities != 0

    def picked(self, state: PandemicState, cube: Cube) -> None:
        if self.left > 1:
            state.push(VaccineCube(self.seat, self.colour, adding(self.cities, city_of(cube)), self.left - 1))
        state.remove_cubes(city_of(cube), self.colour, 1)


LATEST_CURE: Final = LatestCure("latest-cure")
RAPID_VACCINE_DEPLOYMENT: Final = RapidVaccineDeployment("rapid-vaccine-deployment")
