"""Training's work for other processes: playing games, and reading stored ones. None of it needs PyTorch."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from lazaretto.bots import registry
from lazaretto.bots.evaluators import game_module, new_evaluator
from lazaretto.bots.native import self_play
from lazaretto.bots.native.guide import Guide
from lazaretto.bots.native.search import Search
from lazaretto.bots.network import ValueNetwork, hand_set, hand_set_token
from lazaretto.bots.training import calibration, guide_lessons
from lazaretto.bots.training.deals import deal, setup_of
from lazaretto.bots.training.folder import Record
from lazaretto.bots.training.replay_buffer import Trajectory, read_game
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

A = TypeVar("A")
T = TypeVar("T")
DETOURS = 70  # the percentage of decisions at which a rival plan is tried too
DETOUR_TURNS = 2
CURIOSITY = 0.1  # each game is played with the hand-set weights changed by about this share
_HALF_LEAN = 300  # after so many games from nothing, the hand-set weights count half as much as at the start


@dataclass(frozen=True)
class Timed(Generic[A, T]):
    """A job that also gives its CPU seconds, whichever process did it."""

    job: Callable[[A], T]

    def __call__(self, argument: A) -> tuple[T, float]:
        start = time.process_time()
        return self.job(argument), time.process_time() - start


@dataclass(frozen=True)
class Jobs:
    game: str
    network: ValueNetwork
    leans: bool = False

    def play(self, number: int) -> tuple[Record, Trajectory | None]:
        setup = setup_of(self.game, number)
        width = registry.effort(self.game, "practice").width
        share = getattr(game_module(self.game), "DETOURS", DETOURS)
        search, start = self._search(self._explorer(number)), deal(self.game, number, setup)
        moves, detours = self_play.explore(search, start, width, Rng(number), share, DETOUR_TURNS)
        lines = [[detour.ply, self_play.notation(detour.moves)] for detour in detours]
        record = {"number": number, "setup": setup, "moves": self_play.notation(moves), "detours": lines}
        return record, self.read(record)

    def read(self, record: Record) -> Trajectory | None:
        """None if today's rules refuse the game."""
        start = self._start(record)
        return None if start is None else read_game(new_evaluator(self.game), start, record)

    def lessons(self, record: Record) -> tuple[guide_lessons.Lessons, guide_lessons.Lessons]:
        start = self._start(record)
        if start is None:
            return guide_lessons.Lessons(), guide_lessons.Lessons()
        return guide_lessons.lessons_of(self._search(self.network), start, record)

    def trial(self, number: int) -> calibration.CalibrationGame:
        return calibration.trial(self.game, self._search(self.network), number)

    def _start(self, record: Record) -> State | None:
        try:
            return deal(self.game, record["number"], record["setup"])
        except (InvalidInput, LookupError, TypeError):
            return None

    @cached_property
    def _guide(self) -> Guide | None:
        return self.network.guide.guide()

    def _search(self, network: ValueNetwork) -> Search:
        return registry.new_search(self.game, network.scorer(), self._guide)

    def _explorer(self, number: int) -> ValueNetwork:
        """The network, leaning on the hand-set weights less and less, and on each by a random amount."""
        evaluator, random = new_evaluator(self.game), np.random.default_rng(number)
        lean = _HALF_LEAN / (_HALF_LEAN + number) if self.leans else 0.0
        lines = {
            "table_line": hand_set(evaluator.table_columns),
            "colour_line": hand_set(evaluator.colour_columns),
            "token_line": np.array([hand_set_token(evaluator, name) for name in self.network.tokens]),
        }
        return self.network.with_weights(
            {
                name: (self.network.weights[name] + line * random.normal(lean, CURIOSITY, len(line))).astype(
                    "f"
                )
                for name, line in lines.items()
            }
        )
