"""How lucky a draw was: the chance of winning after it, less the mean over other draws.

On average that is zero, however poor the network. So a result less its game's luck is as true a measure of
the play as the result, and far steadier. Training learns from it, and the arena compares by it.
"""

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.evaluator import Evaluator, closes
from lazaretto.bots.native.logits import chance_of, final_value
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

_DEALS: Final = 6
_MOST_STEPS: Final = 400


class Outcome:
    """One that was or might have been. Its chance of winning counts `weight` times to an account's luck."""

    def __init__(self, account: i64, weight: float, logit: float, scored: bool) -> None:
        self.account = account
        self.weight = weight
        self.logit = logit
        self.scored = scored  # the network's value is still to be added


class LuckMeter:
    """`note` each moment of a game, then `settle`. In between, the evaluator must score nothing else."""

    def __init__(self, evaluator: Evaluator[Any], score: Callable[[Evaluator[Any]], list[float]]) -> None:
        self.evaluator = evaluator
        self.score = score
        self.deals: i64 = _DEALS  # the true one among them
        self.outcomes: list[Outcome] = []

    def note(self, state: State, move: Move | None, account: i64) -> None:
        """Before a move, or (None) before the top step runs."""
        evaluator = self.evaluator
        if not evaluator.chance_follows(state, move):
            return
        share = 1.0 / float(self.deals)
        for number in range(self.deals):
            world = state.copy() if number == 0 else evaluator.another_deal(state, number, self.deals)
            evaluator.lay_open(world)
            self._run_on(world, move)
            self.add(world, account, 1.0 - share if number == 0 else -share)

    def of_moves(self, start: State, moves: list[Move]) -> list[float]:
        """The luck that followed each of the moves that were made from here."""
        state = start.copy()
        for index, move in enumerate(moves):
            self.note(state, move, index)
            move.action.apply(state, move)
            while state.outcome is None:
                self.note(state, None, index)
                if state.top().advance(state):
                    break
        return self.settle(len(moves))

    def add(self, world: State, account: i64, weight: float) -> None:
        if world.outcome is None:
            self.evaluator.describe(world)
            self.outcomes.append(Outcome(account, weight, self.evaluator.bonus(world), True))
        else:
            self.outcomes.append(Outcome(account, weight, final_value(world), False))

    def settle(self, accounts: i64) -> list[float]:
        """Each account's luck since the last time."""
        self.score_waiting()
        luck = [0.0] * accounts
        for outcome in self.outcomes:
            luck[outcome.account] += outcome.weight * chance_of(outcome.logit)
        self.outcomes = []
        return luck

    def score_waiting(self) -> None:
        waiting = [outcome for outcome in self.outcomes if outcome.scored]
        if waiting:
            for index, value in enumerate(self.score(self.evaluator)):
                waiting[index].logit += value
                waiting[index].scored = False

    def _run_on(self, world: State, move: Move | None) -> None:
        """To the next moment that the network knows. Choices on the way get the first answer to hand."""
        evaluator = self.evaluator
        for _ in range(_MOST_STEPS):
            if move is not None:
                move.action.apply(world, move)
                move = None
            elif world.top().advance(world):
                if world.top().kind == "actions":
                    return
                move = self._any_answer(world)
            if world.outcome is not None or (move is None and evaluator.studied(world, None)):
                return

    def _any_answer(self, world: State) -> Move:
        moves = world.moves(world.seat())
        return moves[0] if closes(moves[0]) else self.evaluator.usual_answer(world, moves)
