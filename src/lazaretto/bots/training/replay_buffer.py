"""Stored games as rows of features, and the targets that TD(lambda) sets for them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lazaretto.bots.native import self_play
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.luck import LuckMeter
from lazaretto.bots.network import Cells, Floats, parts_of, take_rows
from lazaretto.engine.state import State

Indices = NDArray[np.int64]
_TURN = 3  # rows


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))), np.float32)


@dataclass
class Segment:
    """Moments that follow each other: rows `start` to `stop`. `result` is None if play went on after them."""

    start: int
    stop: int
    result: float | None


@dataclass
class Trajectory:
    """The game's own rows come first, then its detours'. Each detour is paired with what really happened."""

    parts: dict[str, Cells]  # by position, row of the group, and feature
    bonuses: Floats
    luck: Floats  # between each row and the next
    tokens: list[tuple[str, ...]]  # the distinct sets
    token_sets: Indices  # each row's
    episode: Segment
    pairs: list[tuple[Segment, Segment]]


def _result(state: State) -> float | None:
    return None if state.outcome is None else float(state.outcome == "won")


def read_game(
    evaluator: Evaluator[Any], state: State, record: dict[str, Any], meter: LuckMeter | None
) -> Trajectory | None:
    """Replays a record from its start. None if today's rules refuse it. With no meter, it has no luck."""
    moves, detours = record["moves"], record.get("detours", [])
    reader = self_play.Reader(evaluator, meter)
    bonuses = reader.bonuses
    forks: list[tuple[State, int]] = []
    legal, done = True, 0
    for ply in [*(ply for ply, _ in detours), len(moves)]:
        legal = legal and reader.read(state, moves[done:ply])
        forks.append((state.copy(), len(bonuses)))
        done = ply
    episode = Segment(0, len(bonuses), _result(state))
    pairs = []
    for (fork, row), (_, line) in zip(forks, detours, strict=False):
        start = reader.first = len(bonuses)
        legal = legal and reader.read(fork, line)
        detour = Segment(start, len(bonuses), _result(fork))
        stop = min(row + detour.stop - start + (0 if detour.result is None else _TURN), episode.stop)
        if detour.stop > start and stop > row:
            pairs.append((Segment(row, stop, episode.result if stop == episode.stop else None), detour))
    luck = [0.0] * len(bonuses) if meter is None else meter.settle(len(bonuses))
    cells = {part.name: take_rows(part) for part in parts_of(evaluator)}
    runs, lengths = evaluator.tokens.cut()
    if not legal or episode.result is None or episode.stop == 0:
        return None
    sets: dict[tuple[str, ...], int] = {}
    numbers = [sets.setdefault(tuple(tokens.names), len(sets)) for tokens in runs]
    return Trajectory(
        {name: rows.reshape(len(bonuses), -1, rows.shape[1]) for name, rows in cells.items()},
        np.array(bonuses, np.float32),
        np.array(luck, np.float32),
        list(sets) or [()],
        np.repeat(numbers or [0], lengths or len(bonuses)),
        episode,
        pairs,
    )


class Segments:
    """Many stretches side by side. Rows can belong to several, so each has `places` of its own."""

    def __init__(self, found: list[tuple[int, Segment]]) -> None:
        starts = np.array([offset + one.start for offset, one in found], np.int64)
        self.lengths = np.array([one.stop - one.start for _, one in found], np.int64)
        self.results = np.array(
            [np.nan if one.result is None else one.result for _, one in found], np.float32
        )
        self.places = np.cumsum(self.lengths) - self.lengths
        self.rows = _ranges(starts, self.lengths)
        self.trainable = self.lengths - np.isnan(self.results)  # a last moment with no result teaches nothing

    def returns(self, values: Floats, luck: Floats, weight: float) -> Floats:
        """Each moment's target: later values and the result, the nearer the weightier, less the luck."""
        values, luck = values[self.rows], luck[self.rows]
        targets = np.empty_like(values)
        last = self.places + self.lengths - 1
        targets[last] = np.where(np.isnan(self.results), values[last], self.results - luck[last])
        for back in range(1, int(self.lengths.max(initial=0))):
            places = last[self.lengths > back] - back
            targets[places] = (1 - weight) * values[places + 1] + weight * targets[places + 1] - luck[places]
        return targets


def _ranges(starts: Indices, lengths: Indices) -> Indices:
    firsts = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
    return np.asarray(firsts + np.arange(len(firsts)), np.int64)


class ReplayBuffer:
    def __init__(self, games: list[Trajectory]) -> None:
        self.parts = {name: np.concatenate([game.parts[name] for game in games]) for name in games[0].parts}
        self.luck = np.concatenate([game.luck for game in games])
        self.bonuses = np.concatenate([game.bonuses for game in games])
        self._read_tokens(games)
        offsets = np.cumsum([0, *(len(game.bonuses) for game in games)]).tolist()
        placed = list(zip(offsets, games, strict=False))
        self.episodes = Segments([(offset, game.episode) for offset, game in placed])
        self.twins = [
            Segments([(offset, pair[side]) for offset, game in placed for pair in game.pairs])
            for side in (0, 1)
        ]
        shared = np.minimum(self.twins[0].trainable, self.twins[1].trainable)
        self.paired = [_ranges(twin.places, shared) for twin in self.twins]

    def _read_tokens(self, games: list[Trajectory]) -> None:
        sets: dict[tuple[str, ...], int] = {}
        self.token_sets = np.concatenate(
            [
                np.array([sets.setdefault(one, len(sets)) for one in game.tokens])[game.token_sets]
                for game in games
            ]
        )
        self.tokens = list(sets)
        self.token_names = sorted({name for names in sets for name in names})

    def token_counts(self, vocabulary: list[str]) -> Cells:
        """A row for each of `tokens`."""
        columns = {name: column for column, name in enumerate(vocabulary)}
        counts = np.zeros((len(self.tokens), len(vocabulary)), np.uint8)
        rows = np.repeat(np.arange(len(self.tokens)), [len(names) for names in self.tokens])
        np.add.at(counts, (rows, np.array([columns[n] for names in self.tokens for n in names], np.int64)), 1)
        return counts

    def results(self) -> Floats:
        """Of the game of each of the episodes' rows."""
        return np.repeat(self.episodes.results, self.episodes.lengths)
