"""Setting up Pandemic."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import bit, members
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cities import setup
from lazaretto.games.cities.terms import EVENTS
from lazaretto.games.pandemic.state import PandemicState


def first_player(state: PandemicState) -> i64:
    """Whoever holds the most populous city; a tie goes to the lowest seat."""
    first: i64 = 0
    most: i64 = -1
    for pawn in state.pawns:
        for city in members(pawn.hand):
            if state.board.cities[city].population > most:
                most = state.board.cities[city].population
                first = pawn.seat
    return first


class SetUp(Step[PandemicState]):
    def run(self, state: PandemicState, frame: Frame) -> None:
        state.stations = bit(state.board.start)
        for pawn in state.pawns:
            pawn.city = state.board.start
        setup.infect_nine(state)
        setup.draw_roles(state)
        setup.deal(state, frame.a, setup.EPIDEMICS[state.difficulty or "standard"])
        state.turn = first_player(state)


SET_UP: Final = SetUp("pandemic-setup", {"events": EVENTS})
