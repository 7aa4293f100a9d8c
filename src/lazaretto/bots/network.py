"""The value network: a position's features in, the logit of the chance of winning out.

Each row of a group, such as a colour or a pawn, goes through two small layers that the group's rows share,
and that also see the table and the tokens. Their sum joins the table's features and the tokens' embeddings in
a wider layer, and a last one follows. Beside them runs a plain linear term, which starts as the hand-set
weights. `training/model.py` has the same sums for PyTorch.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.feature_batch import Columns, FeatureGroup
from lazaretto.bots.native.guide import NO_WEIGHT, POSITION, STEPS_A_LOGIT, Guide
from lazaretto.engine.domains import TAG

Floats = NDArray[np.float32]
Cells = NDArray[np.uint8]
Weights = dict[str, Floats]
Scorer = Callable[[Evaluator[Any]], list[float]]

POOLED = 4  # a group counts as if it had so many rows, as a board may have any number of colours
UNITS = {"table": 128, "deep": 32, "colour": 48, "pawn": 32}
OTHER_UNITS = 16
UNCALIBRATED = {  # for weights that have no calibration of their own: see `chances.py`
    "calibration": (1, 0),
    "setup_calibration": (0, 0, 0),
    "hidden_calibration": (0.821, 0.866, -0.236, -0.112),
}
MOST_LOGIT = 8  # what lies beyond tells a calibration nothing more


def parts_of(evaluator: Evaluator[Any]) -> list[FeatureGroup]:
    return [evaluator.whole, *evaluator.groups]


def part_features(part: FeatureGroup) -> list[str]:
    prefix = "" if part.name == "table" else f"{part.name}:"
    return [prefix + name for name in (*part.columns.pasted, *part.columns.put)]


def feature_names(evaluator: Evaluator[Any]) -> list[str]:
    return [name for part in parts_of(evaluator) for name in part_features(part)]


def hand_set(columns: Columns) -> Floats:
    return np.array([*columns.pasted.values(), *columns.put.values()], np.float32)


def hand_set_token(evaluator: Evaluator[Any], name: str) -> float:
    weights = evaluator.token_weights
    return weights.get(name, weights.get(name.partition("-")[0], 0.0))


def take_rows(part: FeatureGroup, kind: type[Any] = np.uint8) -> NDArray[Any]:
    """Empties its batch."""
    features, columns = part.batch, part.columns
    rows, joined = features.used // len(columns.put), features.cut_pasted()
    assert (features.used, len(joined)) == (rows * len(columns.put), rows * len(columns.pasted))
    put: Cells = np.ndarray((rows, len(columns.put)), np.uint8, features.cells)
    pasted: Cells = np.ndarray((rows, len(columns.pasted)), np.uint8, joined)
    features.used = 0
    return np.concatenate((pasted, put), axis=1, dtype=kind)


def shapes(evaluator: Evaluator[Any], units: dict[str, int], tokens: int) -> dict[str, tuple[int, ...]]:
    """Of every array of weights, given each layer's units."""
    table, wide, deep = len(evaluator.whole.columns), units["table"], units["deep"]
    found: dict[str, tuple[int, ...]] = {}
    for part in parts_of(evaluator):
        name, columns, own = part.name, len(part.columns), units[part.name]
        found |= {f"{name}_mean": (columns,), f"{name}_line": (columns,), f"{name}_in": (columns, own)}
        found |= {f"{name}_tokens": (tokens, own), f"{name}_bias": (own,), f"{name}_out": (own,)}
        if part is not evaluator.whole:
            found |= {f"{name}_table": (table, own), f"{name}_join": (own, wide)}
            found |= {f"{name}_again": (own, own), f"{name}_again_bias": (own,)}
    last = {"deep_in": (wide, deep), "deep_bias": (deep,), "deep_out": (deep,)}
    return found | last | {"token_line": (tokens,), "bias": (1,)}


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
_SPREADS = {"in": 1.5, "table": 0.5, "join": 0.3, "again": 0.6}  # of fresh weights, by the end of their name


@dataclass(frozen=True)
class ValueNetwork:
    """Its weights apply to features less their means, on a scale of 0 to 1."""

    weights: Weights
    tokens: list[str] = field(default_factory=list)  # the rows of `token_line`, and of each part's `tokens`
    guide: GuideWeights = NO_GUIDE

    @classmethod
    def untrained(cls, evaluator: Evaluator[Any]) -> "ValueNetwork":
        """Only its linear term counts."""
        random = np.random.default_rng(0)
        units = {part.name: OTHER_UNITS for part in evaluator.groups} | UNITS
        weights: dict[str, Any] = {
            name: random.normal(0, _SPREADS.get(name.rpartition("_")[2], 0) / np.sqrt(shape[0] or 1), shape)
            for name, shape in shapes(evaluator, units, 0).items()
        }
        for part in parts_of(evaluator):
            weights[f"{part.name}_line"] = hand_set(part.columns)
            weights[f"{part.name}_mean"] += 0.3 if part is evaluator.whole else 0.4
        weights |= {"bias": [-3], **UNCALIBRATED}
        return cls({name: np.asarray(value, np.float32) for name, value in weights.items()})

    def with_weights(self, weights: Weights) -> "ValueNetwork":
        return replace(self, weights=self.weights | weights)

    def with_tokens(self, names: list[str], evaluator: Evaluator[Any]) -> "ValueNetwork":
        """With a row for each that is new. No value changes."""
        new = sorted(set(names) - set(self.tokens))
        line = np.array([hand_set_token(evaluator, name) for name in new], np.float32)
        grown = {"token_line": np.concatenate((self.weights["token_line"], line))}
        for part in parts_of(evaluator):
            grown[f"{part.name}_tokens"] = np.pad(
                self.weights[f"{part.name}_tokens"], ((0, len(new)), (0, 0))
            )
        return replace(self.with_weights(grown), tokens=self.tokens + new)
