"""The value network: a position's features in, the logit of the chance of winning out.

Each colour goes through one small layer with shared weights. Its sum, scaled as if there were four colours,
joins the table's features in a second layer. Beside both runs a plain linear term, which starts as the
hand-set weights.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.feature_batch import Columns, FeatureBatch
from lazaretto.bots.threads import one_thread

Floats = NDArray[np.float32]
Cells = NDArray[np.uint8]
Weights = dict[str, Floats]
Scorer = Callable[[Evaluator[Any]], list[float]]

COLOURS = 4
COLOUR_UNITS = 23
TABLE_UNITS = 47
# For weights that have none of their own: `python benchmarks/bots_calibration.py 3000 --fit`
HIDDEN_CALIBRATION = (0.821, 0.866, -0.236, -0.112)
MOST_LOGIT = 8  # what lies beyond tells a calibration nothing more


def feature_names(evaluator: Evaluator[Any]) -> list[str]:
    table, colour = evaluator.table_columns, evaluator.colour_columns
    return [*table.pasted, *table.put, *(f"colour:{name}" for name in (*colour.pasted, *colour.put))]


def hand_set(columns: Columns) -> Floats:
    return np.array([*columns.pasted.values(), *columns.put.values()], np.float32)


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


@dataclass
class ValueNetwork:
    """Its weights apply to features less their means, on a scale of 0 to 1."""

    weights: Weights

    @classmethod
    def untrained(cls, evaluator: Evaluator[Any], random: np.random.Generator) -> "ValueNetwork":
        table, colour = hand_set(evaluator.table_columns), hand_set(evaluator.colour_columns)
        weights = {
            "table_mean": np.full(len(table), 0.3),
            "colour_mean": np.full(len(colour), 0.4),
            "table_line": table,
            "colour_line": colour,
            "colour_in": random.normal(0, 2 / np.sqrt(len(colour)), (len(colour), COLOUR_UNITS)),
            "colour_bias": np.zeros(COLOUR_UNITS),
            "table_in": random.normal(0, 1.5 / np.sqrt(len(table)), (len(table), TABLE_UNITS)),
            "join": random.normal(0, 0.3 / np.sqrt(COLOUR_UNITS), (COLOUR_UNITS, TABLE_UNITS)),
            "table_bias": np.zeros(TABLE_UNITS),
            "out": np.zeros(TABLE_UNITS),
            "colour_out": np.zeros(COLOUR_UNITS),
            "bias": np.full(1, -3.0),
            # A scale and a shift of the logit, for showing it as a chance; then the weights of a handicap.
            "calibration": np.array([1.0, 0.0]),
            "hidden_calibration": np.array(HIDDEN_CALIBRATION),
        }
        return cls({name: np.asarray(value, np.float32) for name, value in weights.items()})

    def filled_from(self, stored: Weights, names: list[str], evaluator: Evaluator[Any]) -> "ValueNetwork":
        """The stored weights, where `names` were their features, and this network's for any new feature."""
        weights = {name: np.asarray(value, np.float32) for name, value in stored.items()}
        for features in ("table", "colour"):
            old, new = (
                [n for n in ns if n.startswith("colour:") == (features == "colour")]
                for ns in (names, feature_names(evaluator))
            )
            places = [place for place, name in enumerate(new) if name in old]
            sources = [old.index(new[place]) for place in places]
            units = np.zeros((len(new), weights[f"{features}_in"].shape[1]), np.float32)
            for part, fresh in (("mean", None), ("line", None), ("in", units)):
                name = f"{features}_{part}"
                filled = self.weights[name].copy() if fresh is None else fresh
                filled[places] = weights[name][sources]
                weights[name] = filled
        return ValueNetwork(weights)

    def with_linear_term(self, table: Floats, colour: Floats) -> "ValueNetwork":
        """With more added to the linear term."""
        lines = {"table_line": self.weights["table_line"] + table}
        return ValueNetwork(self.weights | lines | {"colour_line": self.weights["colour_line"] + colour})

    @one_thread()
    def forward(self, table_cells: Cells, colour_cells: Cells) -> tuple[Floats, tuple[Floats, ...]]:
        """The logits, and what `gradients` needs."""
        w = self.weights
        table = table_cells.astype(np.float32) * np.float32(1 / 255) - w["table_mean"]
        colour = colour_cells.astype(np.float32) * np.float32(1 / 255) - w["colour_mean"]
        each = np.maximum(colour @ w["colour_in"] + w["colour_bias"], 0)
        summed = _by_position(each, len(table))
        hidden = np.maximum(table @ w["table_in"] + summed @ w["join"] + w["table_bias"], 0)
        line = table @ w["table_line"] + _by_position(colour @ w["colour_line"], len(table))
        logits = hidden @ w["out"] + summed @ w["colour_out"] + line + w["bias"]
        return logits, (table, colour, each, summed, hidden)

    @one_thread()
    def gradients(self, errors: Floats, trace: tuple[Floats, ...]) -> Weights:
        """Of a loss whose slopes by the logits are `errors`."""
        w = self.weights
        table, colour, each, summed, hidden = trace
        by_hidden = np.outer(errors, w["out"]) * (hidden > 0)
        by_summed = by_hidden @ w["join"].T + np.outer(errors, w["colour_out"])
        by_each = _by_colour(by_summed, len(colour)) * (each > 0)
        return {
            "table_line": errors @ table,
            "colour_line": _by_colour(errors, len(colour)) @ colour,
            "colour_in": colour.T @ by_each,
            "colour_bias": by_each.sum(axis=0),
            "table_in": table.T @ by_hidden,
            "join": summed.T @ by_hidden,
            "table_bias": by_hidden.sum(axis=0),
            "out": errors @ hidden,
            "colour_out": errors @ summed,
            "bias": errors.sum(keepdims=True),
        }

    def scorer(self) -> Scorer:
        """`forward` for the search: the same sums, folded into three products. The last unit is the line."""
        _keep_freed_memory()
        w = self.weights
        first = np.column_stack((w["colour_in"], w["colour_line"]))
        second = np.column_stack((w["table_in"], w["table_line"]))
        first_bias = np.append(w["colour_bias"], 0) - w["colour_mean"] @ first
        second_bias = np.append(w["table_bias"], w["bias"]) - w["table_mean"] @ second
        join = np.zeros((first.shape[1], second.shape[1]))
        join[:-1, :-1], join[:-1, -1], join[-1, -1] = w["join"], w["colour_out"], 1
        out = np.append(w["out"], 1)
        # max(x + bias, 0) is max(x, -bias) + bias, and the later bias takes up the rest.
        second_bias = second_bias + COLOURS * first_bias @ join
        constant = np.float32(second_bias @ out)
        floor = np.append(-first_bias[:-1], -np.inf)
        second_floor = np.append(-second_bias[:-1], -np.inf).astype(np.float32)
        first, second = (first / 255).astype(np.float32), (second / 255).astype(np.float32)
        out = out.astype(np.float32)

        @cache
        def for_colours(colours: int) -> tuple[Floats, Floats]:
            joined = np.tile(join * (COLOURS / colours), (colours, 1))
            return np.tile(floor, colours).astype(np.float32), joined.astype(np.float32)

        @one_thread()
        def score(evaluator: Evaluator[Any]) -> list[float]:
            table, colour = take_rows(evaluator, np.float32)
            first_floor, joined = for_colours(len(colour) // len(table))
            each = colour.dot(first).reshape(len(table), -1)
            hidden = np.maximum(each, first_floor, out=each).dot(joined)
            hidden += table.dot(second)
            logits: list[float] = (np.maximum(hidden, second_floor, out=hidden).dot(out) + constant).tolist()
            return logits

        return score


def _keep_freed_memory() -> None:
    """Or fetching each batch's memory anew takes a tenth of the search's time.

    glibc holds on to twice as much as the largest block that it has freed. This one is never touched.
    """
    np.empty(8_000_000, np.uint8)


def _by_position(each: Floats, positions: int) -> Floats:
    """Sums the rows of each position's colours."""
    colours = len(each) // positions
    summed = sum((each[colour::colours] for colour in range(1, colours)), each[::colours])
    return summed * np.float32(COLOURS / colours)


def _by_colour(slopes: Floats, rows: int) -> Floats:
    """The slopes of what `_by_position` sums."""
    colours = rows // len(slopes)
    return np.repeat(slopes * np.float32(COLOURS / colours), colours, axis=0)
