"""The Historical Diseases challenge: each is a table rule."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, only
from lazaretto.engine.domains import COUNT
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities.components.pawns import Pawn
from lazaretto.games.cities.play import outbreaks
from lazaretto.games.cities.play.actions import TREAT
from lazaretto.games.cities.terms import BLACK, BLUE, CITY, FROM_CARD, FROM_OUTBREAK, RED, YELLOW
from lazaretto.games.cities.traits import Trait
from lazaretto.games.iberia.shielding import SERVE_ORDER
from lazaretto.games.iberia.state import IberiaState


class Disease(Trait[IberiaState]):
    def cause(self) -> str:
        return "disease:" + self.id


class Malaria(Disease):
    """A city's first black cube brings a second."""

    def cube_placed(self, state: IberiaState, city: i64, colour: i64, source: i64) -> None:
        if colour == BLACK and source in (FROM_CARD, FROM_OUTBREAK) and state.cubes_at(city, BLACK) == 1:
            state.place_cube(city, BLACK, self.tag)


class Typhus(Disease):
    """Treating red costs two actions where there are two or more."""

    def __init__(self) -> None:
        super().__init__("typhus")
        self.strict = True

    def surcharge(self, state: IberiaState, pawn: Pawn, move: Move) -> i64:
        return 1 if move.action is TREAT and move.a == RED and has(state.cubes[RED].two, pawn.city) else 0


class Cholera(Disease):
    """A blue outbreak also reaches the clean cities two links away."""

    def broke_out(self, state: IberiaState, city: i64, colour: i64) -> None:
        if colour == BLUE and not state.can_overrun(city):
            state.push(SECOND_RING, NONE, city)


class SecondRing(Step[IberiaState]):
    def run(self, state: IberiaState, frame: Frame) -> None:
        near = state.board.links(frame.a)
        ring = state.board.around(near) & ~near & ~only(frame.a) & ~state.infected()
        state.push(SERVE_ORDER, state.turn, ring, BLUE, CHOLERA.tag)


class YellowFever(Disease):
    """A yellow cube in a port sends one to each linked port."""

    def cube_placed(self, state: IberiaState, city: i64, colour: i64, source: i64) -> None:
        if colour == YELLOW and source in (FROM_CARD, FROM_OUTBREAK):
            send_fever(state, city)

    def epidemic_struck(self, state: IberiaState, city: i64) -> None:
        if state.board.colour(city) == YELLOW:
            state.push(EPIDEMIC_FEVER, NONE, city, state.cubes_at(city, YELLOW))


def send_fever(state: IberiaState, city: i64) -> None:
    if has(state.land.ports, city):
        ports = state.board.links(city) & state.land.ports
        state.push(outbreaks.SPREAD, NONE, ports, YELLOW, YELLOW_FEVER.tag)


class EpidemicFever(Step[IberiaState]):
    """An epidemic sends once, if it placed a cube."""

    def run(self, state: IberiaState, frame: Frame) -> None:
        if state.cubes_at(frame.a, YELLOW) > frame.b:
            send_fever(state, frame.a)


SECOND_RING: Final = SecondRing("cholera-ring", {"city": CITY})
EPIDEMIC_FEVER: Final = EpidemicFever("epidemic-fever", {"city": CITY, "before": COUNT})
MALARIA: Final = Malaria("malaria")
TYPHUS: Final = Typhus()
CHOLERA: Final = Cholera("cholera")
YELLOW_FEVER: Final = YellowFever("yellow-fever")
DISEASES: Final[list[Trait[Any]]] = [MALARIA, TYPHUS, CHOLERA, YELLOW_FEVER]
