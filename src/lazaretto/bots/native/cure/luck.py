"""The luck of a player's own dice, which their solution tells exactly."""

from typing import Final

from mypy_extensions import i64

from lazaretto.bots.native.cure.dice_solution import DiceSolution
from lazaretto.bots.native.cure.valuation import TableValuer
from lazaretto.bots.native.luck import LuckMeter, Outcome
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State
from lazaretto.games.cure.dice import REROLL, ROLL
from lazaretto.games.cure.state import SPENDING, CureState

_DEALS: Final = 24  # of the infection dice, which are cheap, and cannot be spread evenly as cards can


class DiceLuckMeter(LuckMeter):
    """One solution serves a whole turn: any measure will do that is the same for the roll and its mean."""

    def __init__(self, valuer: TableValuer) -> None:
        super().__init__(valuer.evaluator, valuer.score)
        self.deals = _DEALS
        self._valuer = valuer
        self._solution: DiceSolution | None = None

    def note(self, state: State, move: Move | None, account: i64) -> None:
        if move is None or (move.action is not ROLL and move.action is not REROLL):
            super().note(state, move, account)
            return
        assert isinstance(state, CureState)
        if move.action is ROLL:
            self.score_waiting()
            table = state.copy()
            table.stage = SPENDING
            self._valuer.forget()
            self._solution = DiceSolution(self._valuer, table, state.free_dice(state.turn), [])
        solution, after = self._solution, state.copy()
        if solution is not None and solution.knows(state.dice):
            move.action.apply(after, move)
            mean = solution.unrolled() if move.action is ROLL else solution.rerolling(state.dice, move.face)
            self.outcomes.append(Outcome(account, 1.0, solution.holding(after.dice), False))
            self.outcomes.append(Outcome(account, -1.0, mean, False))
