"""The purple disease: how it follows the infection cards, and what its cure and the win take."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.domains import TAG
from lazaretto.engine.pieces import City, Colour
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.play import infection
from lazaretto.games.cities.state import CityState
from lazaretto.games.cities.terms import CITY
from lazaretto.games.cities.traits import Trait
from lazaretto.games.pandemic.state import PandemicState

PURPLE: Final = "purple"
_FROM_PURPLE: Final = TAG.of("purple-disease")


def purple(state: CityState) -> Colour:
    return state.box.colour(PURPLE)


class PurpleDisease(Trait[PandemicState]):
    virulent: bool = False  # it can become the strain

    def __init__(self) -> None:
        super().__init__("purple-disease")

    def cause(self) -> str:
        return "event:" + self.id

    def card_turned(self, state: PandemicState, city: City) -> None:
        if state.cubes_at(city, purple(state)):
            state.push(PurpleFollows(city))

    def infected_cure_cards(self, state: PandemicState, colour: Colour) -> i64:
        return 1

    def cubes_removed(self, state: PandemicState, city: City, colour: Colour, cubes: i64) -> None:
        if state.is_won():
            state.finish("won")


class PurpleFollows(Step[PandemicState]):
    """After the card's own colour, with its outbreaks."""

    form: ClassVar = Form("purple-follows", city=CITY)

    def __init__(self, city: City) -> None:
        self.city = city

    def run(self, state: PandemicState) -> None:
        infection.infect_city(state, self.city, purple(state), _FROM_PURPLE)
