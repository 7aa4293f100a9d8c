"""Fitting the network to stored games by TD(lambda).

A plan is chosen by small differences between like positions, which the luck of whole games drowns. So most
of the weight goes to pairs of lines on one deal, where the network must predict the difference.
"""

import numpy as np

from lazaretto.bots.network import MOST_LOGIT, Floats, ValueNetwork, Weights
from lazaretto.bots.replay_buffer import ReplayBuffer, sigmoid

LAMBDA = 0.7
BATCH = 256  # of single moments, and as many pairs
PAIR_WEIGHT = 6.0
RATE = 2e-3
# Towards zero, and less as the rows grow. With much less, the search finds and follows the network's noise.
MOST_DECAY, LEAST_DECAY, ROWS_AT_MOST_DECAY = 1.0, 0.35, 300_000
LINE_DECAY = 0.1  # towards the hand-set weights
AVERAGING = 0.0025
_CAUTION = 100


class Learner:
    """AdamW. `network` is a running average of the weights, which plays better than the latest."""

    def __init__(self, network: ValueNetwork, anchor: ValueNetwork, random: np.random.Generator) -> None:
        self.network = network
        self.random = random
        self.latest = ValueNetwork({name: value.copy() for name, value in network.weights.items()})
        self.anchor = {name: anchor.weights[name] for name in ("table_line", "colour_line")}
        self.first: Weights = {name: np.zeros_like(value) for name, value in network.weights.items()}
        self.second: Weights = {name: np.zeros_like(value) for name, value in network.weights.items()}
        self.steps = 0

    def centre(self, buffer: ReplayBuffer) -> None:
        """Centres the features and moves to the games' own rate of wins. No preference changes."""
        table, colours = buffer.rows(slice(None))
        rate = (buffer.episodes.results.sum() + 1) / (len(buffer.episodes.results) + 2)
        means = {"table": table.mean(axis=0) / 255, "colour": colours.mean(axis=0) / 255}
        sample = buffer.rows(self.random.integers(len(table), size=8 * BATCH))
        for network in (self.network, self.latest):
            weights = network.weights
            for part, mean in means.items():
                weights[f"{part}_bias"] += (mean - weights[f"{part}_mean"]) @ weights[f"{part}_in"]
                weights[f"{part}_mean"] = mean.astype(np.float32)
            weights["bias"] += np.log(rate / (1 - rate)) - network.forward(*sample)[0].mean()

    def fit(self, buffer: ReplayBuffer, steps: int) -> None:
        decay = max(LEAST_DECAY, MOST_DECAY * min(1.0, ROWS_AT_MOST_DECAY / len(buffer.table)))
        values = buffer.values(self.network)
        groups = [(buffer.episodes.rows, buffer.episodes.returns(values, LAMBDA))]
        for twin, places in zip(buffer.twins, buffer.paired, strict=True):
            if len(places):
                groups.append((twin.rows[places], twin.returns(values, LAMBDA)[places]))
        for _ in range(steps):
            single, pair = (self.random.integers(len(groups[side][0]), size=BATCH) for side in (0, -1))
            drawn = list(zip(groups, (single, pair, pair), strict=False))
            rows = np.concatenate([group[0][chosen] for group, chosen in drawn])
            logits, trace = self.latest.forward(*buffer.rows(rows))
            errors = sigmoid(logits) - np.concatenate([group[1][chosen] for group, chosen in drawn])
            if len(groups) > 1:
                gap = PAIR_WEIGHT * (errors[BATCH : 2 * BATCH] - errors[2 * BATCH :])
                errors[BATCH:] = np.concatenate((gap, -gap))
            self._step(self.latest.gradients(errors / BATCH, trace), decay)

    def _step(self, gradients: Weights, decay: float) -> None:
        self.steps += 1
        pace = RATE * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, gradient in gradients.items():
            weights, first, second = self.latest.weights[name], self.first[name], self.second[name]
            first += 0.1 * (gradient - first)
            second += 0.001 * (gradient * gradient - second)
            weights -= pace * first / (np.sqrt(second) + 1e-7)
            if name in self.anchor:
                weights -= RATE * LINE_DECAY * (weights - self.anchor[name])
            elif not name.endswith("bias"):
                weights -= RATE * decay * weights
            self.network.weights[name] += AVERAGING * (weights - self.network.weights[name])


def calibration(logits: Floats, results: Floats) -> Floats:
    """The scale and shift that fit logits to results."""
    inputs = np.column_stack((np.clip(logits, -MOST_LOGIT, MOST_LOGIT), np.ones_like(logits)))
    return logistic_fit(inputs, results, np.array([1, 0], np.float32))


def logistic_fit(inputs: Floats, results: Floats, unchanged: Floats) -> Floats:
    """The inputs' weights, by Newton's method. Few rows move them little from `unchanged`."""
    caution = _CAUTION * np.eye(len(unchanged))
    found = unchanged.copy()
    for _ in range(20):
        chances = sigmoid(inputs @ found)
        slope = inputs.T @ (chances - results) + _CAUTION * (found - unchanged)
        found -= np.linalg.solve((inputs.T * chances * (1 - chances)) @ inputs + caution, slope)
    return found
