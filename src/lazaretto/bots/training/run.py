"""Rounds of play and of learning. Each game is saved as it ends, so a run that is killed loses little."""

import time
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from lazaretto.bots import registry, weights_format
from lazaretto.bots.evaluators import new_evaluator
from lazaretto.bots.network import ValueNetwork
from lazaretto.bots.training import fitting, model
from lazaretto.bots.training.calibration import calibrations
from lazaretto.bots.training.folder import CurvePoint, TrainingFolder
from lazaretto.bots.training.guide_fitting import fit_guide
from lazaretto.bots.training.jobs import Jobs, Timed
from lazaretto.bots.training.replay_buffer import ReplayBuffer, Trajectory, sigmoid

T = TypeVar("T")
Mapper = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]  # like `map`, on any number of cores
Show = Callable[[int], None]

LEAST_ROUND, MOST_ROUND = 100, 3000  # games; between them, a quarter of those played so far
REMEMBERED = 50_000  # games, of some 180 kB each
REPLAYS = 12  # how often each row is learned from, on average
GUIDE_GAMES = 600
_SAMPLE = 500  # games


class Training:
    def __init__(self, folder: TrainingFolder, mapper: Mapper = map) -> None:
        self.folder, self.game = folder, folder.game
        self.evaluator = new_evaluator(self.game)
        self._mapper = mapper
        self._seconds = folder.curve[-1].cpu_seconds if folder.curve else 0.0
        file = folder.weights_file
        stored = registry.read_network(self.game, file) if file.is_file() else None
        self._fitted = stored is not None and weights_format.is_current(file, self.evaluator)
        self._prior: ValueNetwork | None = None
        self._first_number = 0
        if start := folder.start_file():
            first = registry.read_network(self.game, start)  # before `is_current`, to name a damaged file
            if weights_format.is_current(start, self.evaluator):
                self._prior = first
                self._first_number = zlib.crc32(start.read_bytes())  # not the deals that those weights know
        self.network = stored or self._prior or ValueNetwork.untrained(self.evaluator)
        self.games, lines = folder.latest_games(REMEMBERED)
        self._lines = deque(lines, REMEMBERED)
        self._memory: deque[Trajectory | None] = deque(maxlen=REMEMBERED)

    def remember(self) -> int:
        """Reads the stored games. Returns how many of them today's rules refuse."""
        self._memory.extend(self._map(self._jobs().read, [self.folder.parse(line) for line in self._lines]))
        return self._memory.count(None)

    def run(self, games: int, show: Show) -> Iterator[CurvePoint]:
        """Plays until there are so many games in all."""
        if not self._fitted and any(self._memory):
            self._learn(len(self._memory), True)
        while self._learned() < max(games, self.games):
            before = self._learned()
            size = min(max(before // 4, LEAST_ROUND), MOST_ROUND)
            for record, trajectory in self._map(self._jobs().play, self._numbers(min(before + size, games))):
                self._lines.append(self.folder.add_game(record))
                self._memory.append(trajectory)
                self.games += 1
                show(self.games)
            wins, error = self._examine(self.games - before)
            # The guide changes slowly, so it is fitted again each time that the games have quadrupled.
            self._learn(
                self.games - before, (self.games.bit_length() + 1) // 2 > (before.bit_length() + 1) // 2
            )
            self.folder.add_point(
                CurvePoint(self.games, round(wins, 4), round(error, 4), round(self._seconds, 1))
            )
            yield self.folder.curve[-1]

    def calibrate(self, games: int, show: Show) -> None:
        trials = []
        for trial in self._map(self._jobs().trial, self._numbers(self.games + games)):
            trials.append(trial)
            show(len(trials))
        self._keep(self.network.with_weights(calibrations(trials)))

    def _numbers(self, games: int) -> range:
        """Of the games still to play, to have so many."""
        return range(self._first_number + self.games, self._first_number + games)

    def _learned(self) -> int:
        return min(self.folder.curve[-1].games, self.games) if self.folder.curve else 0

    def _jobs(self) -> Jobs:
        return Jobs(self.game, self.network, self._fitted and self._prior is None)

    def _map(self, job: Callable[[Any], T], arguments: Sequence[Any]) -> Iterator[T]:
        for result, seconds in self._mapper(Timed(job), arguments):
            self._seconds += seconds
            yield result

    def _latest(self, games: int) -> list[Trajectory]:
        return [game for game in islice(reversed(self._memory), games) if game is not None]

    def _examine(self, games: int) -> tuple[float, float]:
        """The rate of wins in the latest games, and the squared error of the chances given in them."""
        if not self._latest(games):
            return 0.0, 0.0
        buffer = ReplayBuffer(self._latest(games))
        chances = sigmoid(model.episode_logits(self.network, buffer, self.evaluator))
        return float(buffer.episodes.results.mean()), float(np.mean((chances - buffer.results()) ** 2))

    def _learn(self, new_games: int, with_guide: bool) -> None:
        if not any(self._memory):
            return
        start = time.process_time()
        games, network = self._latest(REMEMBERED), self.network
        if not self._fitted and network is not self._prior:
            network = model.prepared(network, ReplayBuffer(games[:_SAMPLE]), self.evaluator)
        self._fitted = True
        rows = sum(len(game.bonuses) for game in games[:new_games])
        self.network = fitting.fit(network, games, self.evaluator, rows * REPLAYS, self._prior)
        self._seconds += time.process_time() - start
        if with_guide and self._prior is None:
            self._fit_guide(min(GUIDE_GAMES, self.games // 15 + 60))
        elif with_guide and len(self._lines) >= 4 * GUIDE_GAMES:  # until then, the first weights' is better
            self._fit_guide(GUIDE_GAMES)
        self._keep(self.network)

    def _fit_guide(self, games: int) -> None:
        records = [self.folder.parse(line) for line in islice(reversed(self._lines), games)]
        lessons = list(self._map(self._jobs().lessons, records))
        start = time.process_time()
        self.network = replace(self.network, guide=fit_guide(lessons))
        self._seconds += time.process_time() - start

    def _keep(self, network: ValueNetwork) -> None:
        self.network = network
        weights_format.save(self.folder.weights_file, network, self.evaluator)
