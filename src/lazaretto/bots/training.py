"""Making a game's weights: rounds of play and of learning, kept in a folder so that a stopped run resumes.

The folder keeps the games as moves, not as features, so they still teach after the features have changed.
"""

import csv
import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from lazaretto.bots import hidden_hands, registry
from lazaretto.bots.evaluators import game_module, new_evaluator
from lazaretto.bots.learning import BATCH, Learner, calibration
from lazaretto.bots.native import self_play
from lazaretto.bots.network import ValueNetwork, hand_set
from lazaretto.bots.replay_buffer import ReplayBuffer, Trajectory, read_game
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State
from lazaretto.games import rules_for

FIRST_SEED = 1 << 56  # `simulate` deals seeds of 48 bits, so it never measures a game that was learned from
ROUND = 100
REMEMBERED = 900_000  # rows of features
REPLAYS = 6  # how often each row is learned from, on average
DETOURS = 70  # the percentage of decisions at which a rival plan is tried too
DETOUR_TURNS = 2
_STEPS_A_TARGET = 800
CURIOSITY = 0.15  # each game is played with the hand-set weights changed by about this share
_HALF_LEAN = 300  # after so many games the hand-set weights count half as much as at the start


@dataclass(frozen=True)
class CurvePoint:
    """A round of the learning curve. `error` is the squared error on its games before learning from them."""

    games: int
    win_rate: float
    error: float
    cpu_seconds: float


def deal(game: str, number: int) -> State:
    """That training game's start. They go through every number of players, difficulty and set of options."""
    module = game_module(game)
    if hasattr(module, "deal"):
        dealt: State = module.deal(number, FIRST_SEED + number)
        return dealt
    rules = rules_for(game)
    rest, players = divmod(number, len(rules.players))
    rest, difficulty = divmod(rest, len(rules.difficulties))
    options = getattr(module, "OPTIONS", [{}])
    state: State = rules.blank(
        rules.players[players], rules.difficulties[difficulty], None, options[rest % len(options)]
    )
    state.begin(FIRST_SEED + number)
    return state


class Training:
    def __init__(self, game: str, folder: Path) -> None:
        self.game = game
        self.evaluator = new_evaluator(game)
        self.weights_file = folder / f"{game}.npz"
        self.games_file = folder / f"{game}-games.jsonl"
        self.curve_file = folder / f"{game}-curve.csv"
        folder.mkdir(parents=True, exist_ok=True)
        self.memory: list[Trajectory] = []
        self.curve = self._read_curve()
        self.games = self.curve[-1].games if self.curve else 0
        self._remember_stored()
        random = np.random.default_rng(self.games)
        untrained = ValueNetwork.untrained(self.evaluator, np.random.default_rng(0))
        self._learned = self.weights_file.is_file()
        start = registry.load(self.weights_file, self.evaluator) if self._learned else untrained
        # Weights from another game rank plans well enough, but their chances can be far out.
        self._centred = self._learned and registry.made_for(self.weights_file, self.evaluator)
        self.learner = Learner(start, ValueNetwork.untrained(self.evaluator, random), random)

    def run(self, games: int, played: Callable[[int], None]) -> Iterator[CurvePoint]:
        """Plays until there are so many games in all, saving after each round."""
        if self.memory and not self._learned:
            self._learn(sum(len(game.table) for game in self.memory))
        while self.games < games:
            yield self._round(min(ROUND, games - self.games), played)

    def calibrate(self, games: int, played: Callable[[int], None]) -> None:
        """Fits the hints' chances to new games, played in earnest: practice is narrower and bolder."""
        network = self.learner.network
        search = registry.new_search(self.game, network.scorer())
        read = []
        passes = 2 if hidden_hands.OPTION in rules_for(self.game).options else 1
        for count in range(1, games + 1):
            number = self.games + count
            moves = self_play.play(search, deal(self.game, number), registry.effort(self.game, "quick").width)
            read.append(
                read_game(self.evaluator, deal(self.game, number), {"moves": self_play.notation(moves)})
            )
            played(count // passes)
        buffer = ReplayBuffer([game for game in read if game is not None])
        results = np.repeat(buffer.episodes.results, buffer.episodes.lengths)
        network.weights["calibration"] = calibration(buffer.logits(network), results)
        if passes == 2:
            seeds = range(FIRST_SEED + self.games, FIRST_SEED + self.games + games)
            fitted = hidden_hands.fit(self.game, network, seeds, lambda count: played((games + count) // 2))
            network.weights["hidden_calibration"] = fitted
        registry.save(self.weights_file, network, self.evaluator)

    def _round(self, games: int, played: Callable[[int], None]) -> CurvePoint:
        start = time.process_time()
        records = []
        for number in range(self.games, self.games + games):
            records.append(self._play(number))
            played(number + 1)
        fresh = self._remember(records)
        buffer = ReplayBuffer(fresh)
        wins, error = float(buffer.episodes.results.mean()), buffer.error(self.learner.network)
        self._learn(len(buffer.table))
        self.games += games
        spent = time.process_time() - start + (self.curve[-1].cpu_seconds if self.curve else 0)
        self.curve.append(CurvePoint(self.games, round(wins, 4), round(error, 4), round(spent, 1)))
        with self.games_file.open("a", encoding="utf-8") as file:
            file.writelines(json.dumps(record, separators=(",", ":")) + "\n" for record in records)
        self._write_curve()  # last, as it says how many games count
        return self.curve[-1]

    def _play(self, number: int) -> dict[str, Any]:
        search = registry.new_search(self.game, self._explorer(number).scorer())
        width = registry.effort(self.game, "practice").width
        start = deal(self.game, number)
        share = getattr(game_module(self.game), "DETOURS", DETOURS)
        moves, detours = self_play.explore(search, start, width, Rng(number), share, DETOUR_TURNS)
        lines = [[detour.ply, self_play.notation(detour.moves)] for detour in detours]
        return {"number": number, "moves": self_play.notation(moves), "detours": lines}

    def _explorer(self, number: int) -> ValueNetwork:
        """The network, leaning on the hand-set weights less and less, and on each by a random amount."""
        random = np.random.default_rng(number)
        lean = _HALF_LEAN / (_HALF_LEAN + number) if self._learned else 0.0
        table, colour = (
            weights * random.normal(lean, CURIOSITY, len(weights)).astype(np.float32)
            for weights in (hand_set(self.evaluator.table_columns), hand_set(self.evaluator.colour_columns))
        )
        return self.learner.network.with_linear_term(table, colour)

    def _learn(self, new_rows: int) -> None:
        buffer = ReplayBuffer(self.memory)
        if not self._centred:
            self.learner.centre(buffer)
            self._centred = True
        # Few games are soon learned by heart.
        replays = REPLAYS * min(1.0, len(buffer.table) / 100_000 + 0.2)
        steps = int(new_rows * replays / BATCH) + 1
        for done in range(0, steps, _STEPS_A_TARGET):
            self.learner.fit(buffer, min(_STEPS_A_TARGET, steps - done))
        self._learned = True
        registry.save(self.weights_file, self.learner.network, self.evaluator)

    def _remember(self, records: Iterable[dict[str, Any]]) -> list[Trajectory]:
        read = (read_game(self.evaluator, deal(self.game, record["number"]), record) for record in records)
        games = [game for game in read if game is not None]
        self.memory += games
        rows = sum(len(game.table) for game in self.memory)
        while rows > REMEMBERED:
            rows -= len(self.memory.pop(0).table)
        return games

    def _remember_stored(self) -> None:
        if not self.games_file.is_file():
            return
        lines = self.games_file.read_bytes().splitlines(keepends=True)
        if len(lines) > self.games + ROUND:
            raise InvalidInput(str(self.curve_file), "bad-training")
        del lines[self.games :]
        try:
            self._remember(map(json.loads, lines[-REMEMBERED // 100 :]))  # a game has over 100 rows
        except (ValueError, LookupError, TypeError, AttributeError):
            raise InvalidInput(str(self.games_file), "bad-training") from None
        os.truncate(self.games_file, sum(map(len, lines)))  # drops a round that was cut off while saving

    def _read_curve(self) -> list[CurvePoint]:
        if not self.curve_file.is_file():
            return []
        try:
            rows = list(csv.reader(self.curve_file.read_text("utf-8-sig").splitlines()))[1:]
            return [CurvePoint(int(row[0]), *map(float, row[1:])) for row in rows if row]
        except (ValueError, TypeError):
            raise InvalidInput(str(self.curve_file), "bad-training") from None

    def _write_curve(self) -> None:
        partial = self.curve_file.with_suffix(".partial")
        with partial.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [[field.name for field in fields(CurvePoint)], *map(astuple, self.curve)]
            )
        partial.replace(self.curve_file)
