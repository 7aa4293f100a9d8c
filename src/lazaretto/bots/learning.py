"""Fitting the network to stored games by TD(lambda)."""

import numpy as np
from numpy.typing import NDArray

from lazaretto.bots.network import COLOURS, Cells, Floats, Network, Weights

LAMBDA = 0.7
BATCH = 512
RATE = 2e-3
DECAY = 0.03  # towards the hand-set line, and towards zero for the rest
AVERAGING = 0.005
_CHUNK = 4096


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))), np.float32)


class Memory:
    """The studied moments of the latest games."""

    def __init__(self, most_games: int) -> None:
        self.most_games = most_games
        self.games: list[tuple[Cells, Cells, bool]] = []

    def add(self, table: Cells, colours: Cells, won: bool) -> None:
        if len(table):
            self.games.append((table, colours.reshape(len(table), -1), won))
            del self.games[: -self.most_games]

    def gather(self) -> "Lessons":
        return Lessons(self.games)


class Lessons:
    def __init__(self, games: list[tuple[Cells, Cells, bool]]) -> None:
        self.table = np.concatenate([game[0] for game in games])
        self.colours = np.concatenate([game[1] for game in games])
        self.lengths = np.array([len(game[0]) for game in games])
        self.won = np.array([game[2] for game in games], np.float32)

    def rows(self, chosen: slice | NDArray[np.int64]) -> tuple[Cells, Cells]:
        return self.table[chosen], self.colours[chosen].reshape(-1, self.colours.shape[1] // COLOURS)

    def logits(self, network: Network) -> Floats:
        starts = range(0, len(self.table), _CHUNK)
        return np.concatenate([network.forward(*self.rows(slice(at, at + _CHUNK)))[0] for at in starts])

    def returns(self, network: Network, weight: float) -> Floats:
        """Each moment's target: the later moments' values and the result, the nearer the weightier."""
        values = sigmoid(self.logits(network))
        targets = np.empty_like(values)
        last = np.cumsum(self.lengths) - 1
        targets[last] = self.won
        for back in range(1, int(self.lengths.max())):
            rows = last[self.lengths > back] - back
            targets[rows] = (1 - weight) * values[rows + 1] + weight * targets[rows + 1]
        return targets

    def loss(self, network: Network) -> float:
        """The mean squared error of the predicted chances against the results."""
        return float(np.mean((sigmoid(self.logits(network)) - np.repeat(self.won, self.lengths)) ** 2))


class Learner:
    """AdamW. `network` is a running average of the weights, which plays better than the latest."""

    def __init__(self, network: Network, anchor: Network, random: np.random.Generator) -> None:
        self.network = network
        self.random = random
        self.latest = Network({name: value.copy() for name, value in network.weights.items()})
        self.anchor = {name: anchor.weights[name] for name in ("table_line", "colour_line")}
        self.first: Weights = {name: np.zeros_like(value) for name, value in network.weights.items()}
        self.second: Weights = {name: np.zeros_like(value) for name, value in network.weights.items()}
        self.steps = 0

    def centre(self, lessons: Lessons) -> None:
        """Before the first fit: centres the features, and starts from the games' own rate of wins."""
        table, colours = lessons.rows(slice(None))
        rate = (lessons.won.sum() + 1) / (len(lessons.won) + 2)
        for weights in (self.network.weights, self.latest.weights):
            weights["table_mean"] = (table.mean(axis=0) / 255).astype(np.float32)
            weights["colour_mean"] = (colours.mean(axis=0) / 255).astype(np.float32)
            weights["bias"] = np.array([np.log(rate / (1 - rate))], np.float32)

    def fit(self, lessons: Lessons, steps: int, weight: float = LAMBDA, rate: float = RATE) -> None:
        targets = lessons.returns(self.network, weight)
        for _ in range(steps):
            chosen = self.random.integers(len(targets), size=BATCH)
            logits, trace = self.latest.forward(*lessons.rows(chosen))
            self._step(self.latest.gradients((sigmoid(logits) - targets[chosen]) / BATCH, trace), rate)

    def _step(self, gradients: Weights, rate: float) -> None:
        self.steps += 1
        pace = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, gradient in gradients.items():
            weights, first, second = self.latest.weights[name], self.first[name], self.second[name]
            first += 0.1 * (gradient - first)
            second += 0.001 * (gradient * gradient - second)
            weights -= pace * first / (np.sqrt(second) + 1e-7)
            if not name.endswith("bias"):
                weights -= rate * DECAY * (weights - self.anchor.get(name, 0))
            self.network.weights[name] += AVERAGING * (weights - self.network.weights[name])
