"""Where the game halts so that an event can be bought or a helicopter used."""

from typing import ClassVar

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.steps import Form
from lazaretto.engine.windows import Window
from lazaretto.games.cure.state import CureState


class CureWindow(Window[CureState]):
    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if move.action in state.box.anytime:
            return move.action.refusal(state, move)
        return IllegalMove("dice-window-open")


class BeforeBiohazards(CureWindow):
    form: ClassVar = Form("dice-window-biohazard")


class BeforeInfectionDice(CureWindow):
    """They are drawn, and about to be rolled."""


class BeforeEpidemicRoll(BeforeInfectionDice):
    form: ClassVar = Form("dice-window-epidemic")


class BeforeInfectionRoll(BeforeInfectionDice):
    form: ClassVar = Form("dice-window-infection")


class AfterFailedCure(CureWindow):
    form: ClassVar = Form("dice-window-cure")
