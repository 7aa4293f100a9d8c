"""Setting up Pandemic."""

from typing import Final

from lazaretto.engine.bits import only
from lazaretto.engine.domains import TAG
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities.play import setup
from lazaretto.games.cities.terms import EVENTS
from lazaretto.games.pandemic.state import PandemicState

_BY_POPULATION: Final = TAG.of("population")


class SetUp(Step[PandemicState]):
    def run(self, state: PandemicState, frame: Frame) -> None:
        state.stations = only(state.board.start)
        for pawn in state.pawns:
            pawn.city = state.board.start
        setup.infect_nine(state)
        setup.draw_roles(state)
        setup.deal(state, frame.a, setup.EPIDEMICS[state.difficulty or "standard"])
        setup.choose_first_player(state, _BY_POPULATION)


SET_UP: Final = SetUp("pandemic-setup", {"events": EVENTS})
