"""Training's work for other processes: playing games, and reading stored ones. None of it needs PyTorch."""

import gc
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from lazaretto.bots import registry
from lazaretto.bots.evaluators import game_module, new_evaluator
from lazaretto.bots.native import self_play
from lazaretto.bots.native.guide import Guide
from lazaretto.bots.native.search import Search
from lazaretto.bots.network import Scorer, ValueNetwork, hand_set, hand_set_token, parts_of
from lazaretto.bots.scoring import scorer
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
_LUCK_STEPS = 10_000  # to a win, in a record
CURIOSITY = 0.05  # each game is played with the hand-set weights changed by about this share
_HALF_LEAN = 300  # after so many games from nothing, the hand-set weights count half as much as at the start


@dataclass(frozen=True)
class Timed(Generic[A, T]):
    """A job that also gives its CPU seconds, whichever process did it."""

    job: Callable[[A], T]

    def __call__(self, argument: A) -> tuple[T, float]:
        start = time.process_time()
        gc.disable()  # a job leaves few cycles, and collecting takes a tenth of its time
        try:
            return self.job(argument), time.process_time() - start
        finally:
            gc.enable()


@dataclass(frozen=True)
class Jobs:
    game: str
    network: ValueNetwork
    leans: bool = False

    def play(self, number: int) -> tuple[Record, Trajectory | None]:
        setup = setup_of(self.game, number)
        width = registry.effort(self.game, "practice").width
        share = getattr(game_module(self.game), "DETOURS", DETOURS)
        search, start = self._search(scorer(self._explorer(number))), deal(self.game, number, setup)
        moves, detours = self_play.explore(search, start, width, Rng(number), share, DETOUR_TURNS)
        lines = [[detour.ply, self_play.notation(detour.moves)] for detour in detours]
        record = {"number": number, "setup": setup, "moves": self_play.notation(moves), "detours": lines}
        trajectory = self.read(record)
        luck = [] if trajectory is None else np.round(trajectory.luck * _LUCK_STEPS).astype(int).tolist()
        return record | {"luck": luck}, trajectory

    def read(self, record: Record) -> Trajectory | None:
        """None if today's rules refuse the game. Luck is dear, so the record's serves if it fits."""
        start, luck = self._start(record), record.get("luck")
        if start is None:
            return None
        if isinstance(luck, list) and all(isinstance(one, int) for one in luck):
            game = read_game(new_evaluator(self.game), start.copy(), record, None)
            if game is None or len(luck) == len(game.luck):
                return game and replace(game, luck=np.divide(luck, _LUCK_STEPS, dtype=np.float32))
        return read_game(new_evaluator(self.game), start, record, self._search(self._scorer).luck_meter())

    def lessons(self, record: Record) -> tuple[guide_lessons.Lessons, guide_lessons.Lessons]:
        start = self._start(record)
        if start is None:
            return guide_lessons.Lessons(), guide_lessons.Lessons()
        return guide_lessons.lessons_of(self._search(self._scorer), start, record)

    def trial(self, number: int) -> calibration.CalibrationGame:
        return calibration.trial(self.game, self._search(self._scorer), number)

    def _start(self, record: Record) -> State | None:
        try:
            return deal(self.game, record["number"], record["setup"])
        except (InvalidInput, LookupError, TypeError):
            return None

    @cached_property
    def _guide(self) -> Guide | None:
        return self.network.guide.guide()

    @cached_property
    def _scorer(self) -> Scorer:
        return scorer(self.network)

    def _search(self, score: Scorer) -> Search:
        return registry.new_search(self.game, score, self._guide)

    def _explorer(self, number: int) -> ValueNetwork:
        """The network, leaning on the hand-set weights less and less, and on each by a random amount."""
        evaluator, random = new_evaluator(self.game), np.random.default_rng(number)
        lean = _HALF_LEAN / (_HALF_LEAN + number) if self.leans else 0.0
        lines = {f"{part.name}_line": hand_set(part.columns) for part in parts_of(evaluator)}
        lines["token_line"] = np.array([hand_set_token(evaluator, name) for name in self.network.tokens])
        return self.network.with_weights(
            {
                name: (self.network.weights[name] + line * random.normal(lean, CURIOSITY, len(line))).astype(
                    "f"
                )
                for name, line in lines.items()
            }
        )
