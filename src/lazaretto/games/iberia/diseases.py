"""The Historical Diseases challenge: each is a table rule."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, has, minus, without
from lazaretto.engine.domains import COUNT
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import City, Colour, Tag
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.play.actions import TREAT
from lazaretto.games.cities.terms import CITY, FROM_CARD, FROM_OUTBREAK, USUAL_COLOURS
from lazaretto.games.cities.traits import Trait
from lazaretto.games.iberia.shielding import ServeOrder
from lazaretto.games.iberia.state import IberiaState

BLACK: Final = Colour(USUAL_COLOURS.index("black"))
BLUE: Final = Colour(USUAL_COLOURS.index("blue"))
RED: Final = Colour(USUAL_COLOURS.index("red"))
YELLOW: Final = Colour(USUAL_COLOURS.index("yellow"))


class HistoricalDisease(Trait[IberiaState]):
    def __init__(self, name: str, colour: Colour) -> None:
        super().__init__(name)
        self.colour = colour

    def cause(self) -> str:
        return "disease:" + self.id


class Malaria(HistoricalDisease):
    """A city's first black cube brings a second."""

    def cube_placed(self, state: IberiaState, city: City, colour: Colour, source: Tag) -> None:
        if colour == BLACK and source in (FROM_CARD, FROM_OUTBREAK) and state.cubes_at(city, BLACK) == 1:
            state.place_cube(city, BLACK, self.tag)


class Typhus(HistoricalDisease):
    """Treating red costs two actions where there are two or more."""

    def __init__(self) -> None:
        super().__init__("typhus", RED)
        self.strict = True

    def surcharge(self, state: IberiaState, pawn: Pawn, move: Move) -> i64:
        return (
            1 if move.action is TREAT and move.colour == RED and has(state.cubes[RED].two, pawn.city) else 0
        )


class Cholera(HistoricalDisease):
    """A blue outbreak also reaches the clean cities two links away."""

    def broke_out(self, state: IberiaState, city: City, colour: Colour) -> None:
        if colour == BLUE and not state.can_overrun(city):
            state.push(SecondRing(city))


class SecondRing(Step[IberiaState]):
    form: ClassVar = Form("cholera-ring", city=CITY)

    def __init__(self, city: City) -> None:
        self.city = city

    def run(self, state: IberiaState) -> None:
        near = state.board.links(self.city)
        ring = minus(without(minus(state.board.around(near), near), self.city), state.infected())
        state.push(ServeOrder(state.turn, ring, BLUE, CHOLERA.tag))


class YellowFever(HistoricalDisease):
    """A yellow cube in a port sends one to each linked port."""

    def cube_placed(self, state: IberiaState, city: City, colour: Colour, source: Tag) -> None:
        if colour == YELLOW and source in (FROM_CARD, FROM_OUTBREAK):
            send_fever(state, city)

    def epidemic_struck(self, state: IberiaState, city: City) -> None:
        if state.board.colour(city) == YELLOW:
            state.push(EpidemicFever(city, state.cubes_at(city, YELLOW)))


def send_fever(state: IberiaState, city: City) -> None:
    if has(state.land.ports, city):
        ports = common(state.board.links(city), state.land.ports)
        state.push(outbreaks.Spread(ports, YELLOW, YELLOW_FEVER.tag))


class EpidemicFever(Step[IberiaState]):
    """An epidemic sends once, if it placed a cube."""

    form: ClassVar = Form("epidemic-fever", city=CITY, before=COUNT)

    def __init__(self, city: City, before: i64) -> None:
        self.city = city
        self.before = before

    def run(self, state: IberiaState) -> None:
        if state.cubes_at(self.city, YELLOW) > self.before:
            send_fever(state, self.city)


MALARIA: Final = Malaria("malaria", BLACK)
TYPHUS: Final = Typhus()
CHOLERA: Final = Cholera("cholera", BLUE)
YELLOW_FEVER: Final = YellowFever("yellow-fever", YELLOW)
DISEASES: Final[list[HistoricalDisease]] = [MALARIA, TYPHUS, CHOLERA, YELLOW_FEVER]
