"""Setting up Pandemic."""

from typing import ClassVar, Final

from lazaretto.engine.bits import only
from lazaretto.engine.domains import TAG
from lazaretto.engine.pieces import Events
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cities.play import setup
from lazaretto.games.cities.terms import EVENTS
from lazaretto.games.pandemic.state import PandemicState

_BY_POPULATION: Final = TAG.of("population")


class SetUp(Step[PandemicState]):
    form: ClassVar = Form("pandemic-setup", events=EVENTS)

    def __init__(self, events: Events) -> None:
        self.events = events

    def run(self, state: PandemicState) -> None:
        state.stations = only(state.board.start)
        for pawn in state.pawns:
            pawn.city = state.board.start
        state.push(DealCards(self.events))
        state.push(setup.DrawRoles())
        setup.infect_first_cities(state)


class DealCards(Step[PandemicState]):
    form: ClassVar = Form("pandemic-deal", events=EVENTS)

    def __init__(self, events: Events) -> None:
        self.events = events

    def run(self, state: PandemicState) -> None:
        setup.deal(state, setup.draw_events(state, self.events))
        setup.choose_first_player(state, _BY_POPULATION)
