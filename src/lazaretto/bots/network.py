"""The value network: a position's features in, the logit of the chance of winning out.

Each colour goes through one small layer with shared weights. Its sum, scaled as if there were four colours,
joins the table's features and the tokens' embeddings in a second layer, and a third follows. Beside them runs
a plain linear term, which starts as the hand-set weights. `training/model.py` has the same sums for PyTorch.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.feature_batch import Columns, FeatureBatch, Tokens
from lazaretto.bots.native.guide import NO_WEIGHT, POSITION, STEPS_A_LOGIT, Guide
from lazaretto.bots.threads import one_thread
from lazaretto.engine.domains import TAG

Floats = NDArray[np.float32]
Cells = NDArray[np.uint8]
Weights = dict[str, Floats]
Scorer = Callable[[Evaluator[Any]], list[float]]

COLOURS = 4
# The scorer carries the linear term as one more unit in each layer, which makes a round number.
COLOUR_UNITS, TABLE_UNITS, DEEP_UNITS = 31, 63, 15
HIDDEN_CALIBRATION = (0.821, 0.866, -0.236, -0.112)  # for weights that have none of their own
MOST_LOGIT = 8  # what lies beyond tells a calibration nothing more


def feature_names(evaluator: Evaluator[Any]) -> list[str]:
    table, colour = evaluator.table_columns, evaluator.colour_columns
    return [*table.pasted, *table.put, *(f"colour:{name}" for name in (*colour.pasted, *colour.put))]


def hand_set(columns: Columns) -> Floats:
    return np.array([*columns.pasted.values(), *columns.put.values()], np.float32)


def hand_set_token(evaluator: Evaluator[Any], name: str) -> float:
    weights = evaluator.token_weights
    return weights.get(name, weights.get(name.partition("-")[0], 0.0))


def _take(features: FeatureBatch, columns: Columns, kind: type[Any]) -> NDArray[Any]:
    rows, parts = features.used // len(columns.put), features.cut_pasted()
    assert (features.used, len(parts)) == (rows * len(columns.put), rows * len(columns.pasted))
    put: Cells = np.ndarray((rows, len(columns.put)), np.uint8, features.cells)
    pasted: Cells = np.ndarray((rows, len(columns.pasted)), np.uint8, parts)
    features.used = 0
    return np.concatenate((pasted, put), axis=1, dtype=kind)


def take_rows(evaluator: Evaluator[Any], kind: type[Any] = np.uint8) -> tuple[NDArray[Any], NDArray[Any]]:
    """Empties the evaluator's batches: the table's rows, and for each of them a row for each colour."""
    return _take(evaluator.table, evaluator.table_columns, kind), _take(
        evaluator.colours, evaluator.colour_columns, kind
    )


@dataclass(frozen=True)
class GuideWeights:
    """A row of `weights` for each of the `kinds`: see `native/guide.py`."""

    kinds: list[str]
    weights: Floats
    sharpness: float

    def guide(self) -> Guide | None:
        steps = np.clip(np.round(self.weights * STEPS_A_LOGIT) + NO_WEIGHT, 0, 255).astype(np.uint8)
        rows = dict(zip(self.kinds, map(bytes, steps), strict=True))
        if TAG.words[POSITION] not in rows:
            return None
        return Guide(lambda kind: rows.get(kind, b""), self.sharpness)


NO_GUIDE = GuideWeights([], np.zeros((0, 0), np.float32), 0.0)


@dataclass(frozen=True)
class ValueNetwork:
    """Its weights apply to features less their means, on a scale of 0 to 1."""

    weights: Weights
    tokens: list[str] = field(default_factory=list)  # the rows of `token_in` and `token_line`
    guide: GuideWeights = NO_GUIDE

    @classmethod
    def untrained(cls, evaluator: Evaluator[Any]) -> "ValueNetwork":
        """Only its linear term counts."""
        random = np.random.default_rng(0)
        table, colour = hand_set(evaluator.table_columns), hand_set(evaluator.colour_columns)
        weights = {
            "table_mean": np.full(len(table), 0.3),
            "colour_mean": np.full(len(colour), 0.4),
            "table_line": table,
            "colour_line": colour,
            "token_line": np.zeros(0),
            "colour_in": random.normal(0, 2 / np.sqrt(len(colour)), (len(colour), COLOUR_UNITS)),
            "colour_bias": np.zeros(COLOUR_UNITS),
            "table_in": random.normal(0, 1.5 / np.sqrt(len(table)), (len(table), TABLE_UNITS)),
            "token_in": np.zeros((0, TABLE_UNITS)),
            "join": random.normal(0, 0.3 / np.sqrt(COLOUR_UNITS), (COLOUR_UNITS, TABLE_UNITS)),
            "table_bias": np.zeros(TABLE_UNITS),
            "deep_in": random.normal(0, 1 / np.sqrt(TABLE_UNITS), (TABLE_UNITS, DEEP_UNITS)),
            "deep_bias": np.zeros(DEEP_UNITS),
            "deep_out": np.zeros(DEEP_UNITS),
            "out": np.zeros(TABLE_UNITS),
            "colour_out": np.zeros(COLOUR_UNITS),
            "bias": np.full(1, -3.0),
            # A scale and a shift of the logit, for showing it as a chance; then the weights of a handicap.
            "calibration": np.array([1.0, 0.0]),
            "hidden_calibration": np.array(HIDDEN_CALIBRATION),
        }
        return cls({name: np.asarray(value, np.float32) for name, value in weights.items()})

    def with_weights(self, weights: Weights) -> "ValueNetwork":
        return replace(self, weights=self.weights | weights)

    def with_tokens(self, names: list[str], evaluator: Evaluator[Any]) -> "ValueNetwork":
        """With a row for each that is new. No value changes."""
        new = sorted(set(names) - set(self.tokens))
        line = np.array([hand_set_token(evaluator, name) for name in new], np.float32)
        grown = {
            "token_line": np.concatenate((self.weights["token_line"], line)),
            "token_in": np.pad(self.weights["token_in"], ((0, len(new)), (0, 0))),
        }
        return replace(self.with_weights(grown), tokens=self.tokens + new)

    def scorer(self) -> Scorer:
        """The network for the search, folded into few products. The last unit of each layer is the line."""
        _keep_freed_memory()
        w = self.weights
        first = np.column_stack((w["colour_in"], w["colour_line"]))
        second = np.column_stack((w["table_in"], w["table_line"]))
        embeddings = np.column_stack((w["token_in"], w["token_line"]))
        join = _carrying(w["join"], w["colour_out"])
        third = _carrying(w["deep_in"], w["out"])
        # max(x + bias, 0) is max(x, -bias) + bias, and the later bias takes up the rest.
        first_bias = np.append(w["colour_bias"], [0.0]) - w["colour_mean"] @ first
        second_bias = np.append(w["table_bias"], w["bias"]) - w["table_mean"] @ second
        second_bias = (second_bias + COLOURS * first_bias @ join).astype(np.float32)
        constant = w["deep_bias"] @ w["deep_out"]
        second_floor, third_floor = _floor(np.zeros_like(w["out"])), _floor(w["deep_bias"])
        first, second = (first / 255).astype(np.float32), (second / 255).astype(np.float32)
        out = np.append(w["deep_out"], [1.0]).astype(np.float32)
        rows = {name: row for row, name in enumerate(self.tokens)}

        @cache
        def for_colours(colours: int) -> tuple[Floats, Floats]:
            joined = np.tile(join * (COLOURS / colours), (colours, 1))
            return np.tile(_floor(first_bias[:-1]), colours), joined.astype(np.float32)

        def embedded(tokens: Tokens, evaluator: Evaluator[Any]) -> Any:
            if tokens.embedder is not embeddings:
                total = second_bias + embeddings[[rows[name] for name in tokens.names if name in rows]].sum(0)
                total[-1] += sum(hand_set_token(evaluator, name) for name in tokens.names if name not in rows)
                tokens.embedder, tokens.embedded = embeddings, total
            return tokens.embedded

        @one_thread()
        def score(evaluator: Evaluator[Any]) -> list[float]:
            table, colour = take_rows(evaluator, np.float32)
            first_floor, joined = for_colours(len(colour) // len(table))
            each = colour.dot(first).reshape(len(table), -1)
            hidden = np.maximum(each, first_floor, out=each).dot(joined)
            hidden += table.dot(second)
            runs, lengths = evaluator.tokens.cut()
            biases = [embedded(tokens, evaluator) for tokens in runs] or [second_bias]
            hidden += biases[0] if len(biases) == 1 else np.array(biases).repeat(lengths, axis=0)
            deep = np.maximum(hidden, second_floor, out=hidden).dot(third)
            logits: list[float] = (np.maximum(deep, third_floor, out=deep).dot(out) + constant).tolist()
            return logits

        return score


def _carrying(weights: Floats, to_line: Floats) -> Floats:
    """A layer's weights, with a last unit that carries the line on and adds to it."""
    wider = np.pad(weights, ((0, 1), (0, 1)))
    wider[:-1, -1], wider[-1, -1] = to_line, 1
    return wider


def _floor(bias: Floats) -> Floats:
    return np.append(-bias, [-np.inf]).astype(np.float32)


def _keep_freed_memory() -> None:
    """Or fetching each batch's memory anew takes a tenth of the search's time.

    glibc holds on to twice as much as the largest block that it has freed. This one is never touched.
    """
    np.empty(8_000_000, np.uint8)
