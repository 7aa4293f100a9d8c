"""The network for the search: its sums folded into few products, on features as they are written."""

from functools import cache
from typing import Any

import numpy as np

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.feature_batch import FeatureGroup, Tokens
from lazaretto.bots.network import POOLED, Floats, Scorer, ValueNetwork, Weights, hand_set_token, take_rows
from lazaretto.bots.threads import one_thread


class _GroupLayers:
    def __init__(self, w: Weights, name: str, start: int) -> None:
        self.first = _floats(w[f"{name}_in"] / 255)
        self.bias = w[f"{name}_bias"] - w[f"{name}_mean"] @ w[f"{name}_in"]
        self.units = slice(start, start + len(self.bias))
        self.again, self.floor = w[f"{name}_again"], -w[f"{name}_again_bias"]
        join = np.column_stack((w[f"{name}_join"], w[f"{name}_out"])) * POOLED
        line = w[f"{name}_line"] * POOLED
        # max(x + bias, 0) is max(x, -bias) + bias, and the next layer's bias takes up the rest.
        self.handed_on = w[f"{name}_again_bias"] @ join
        self.handed_on[-1] -= w[f"{name}_mean"] @ line
        self._for_rows = cache(lambda rows: (_floats(join / rows), _floats(np.tile(line / 255 / rows, rows))))

    def add(self, group: FeatureGroup, seen: Floats, hidden: Floats) -> None:
        """`seen` is what the table and the tokens say to each unit."""
        features, positions = take_rows(group, np.float32), len(seen)
        rows = len(features) // positions
        join, line = self._for_rows(rows)
        first = features.dot(self.first)
        stacked = first.reshape(positions, rows, -1)
        stacked += seen[:, None, self.units]
        second = np.maximum(first, 0, out=first).dot(self.again)
        first += np.maximum(second, self.floor, out=second)
        hidden += np.einsum("pru->pu", stacked).dot(join)
        hidden[:, -1] += features.reshape(positions, -1).dot(line)


def _floats(array: Any) -> Floats:
    return np.ascontiguousarray(array, np.float32)


def scorer(network: ValueNetwork) -> Scorer:
    """The wide layer has one more unit, which carries the linear term."""
    _keep_freed_memory()
    w = network.weights
    names = [name.removesuffix("_join") for name in w if name.endswith("_join")]
    wide = len(w["table_bias"]) + 1
    groups, start = {}, wide
    for name in names:
        groups[name] = _GroupLayers(w, name, start)
        start = groups[name].units.stop
    from_table = np.column_stack((w["table_in"], w["table_line"], *(w[f"{name}_table"] for name in names)))
    embeddings = np.column_stack(
        (w["table_tokens"], w["token_line"], *(w[f"{name}_tokens"] for name in names))
    )
    own_bias = np.append(w["table_bias"], w["bias"]) + sum(group.handed_on for group in groups.values())
    bias = _floats(
        np.concatenate((own_bias, *(one.bias for one in groups.values()))) - w["table_mean"] @ from_table
    )
    from_table = _floats(from_table / 255)
    floor = _floats(np.append(np.zeros(wide - 1), -np.inf))
    deep_in = np.pad(w["deep_in"], ((0, 1), (0, 1)))
    deep_in[:, -1] = np.append(w["table_out"], 1)
    deep_floor, out = _floats(np.append(-w["deep_bias"], -np.inf)), _floats(np.append(w["deep_out"], 1))
    constant = w["deep_bias"] @ w["deep_out"]
    rows = {name: row for row, name in enumerate(network.tokens)}

    def embedded(tokens: Tokens, evaluator: Evaluator[Any]) -> Any:
        if tokens.embedder is not embeddings:
            total = bias + embeddings[[rows[name] for name in tokens.names if name in rows]].sum(0)
            total[wide - 1] += sum(
                hand_set_token(evaluator, name) for name in tokens.names if name not in rows
            )
            tokens.embedder, tokens.embedded = embeddings, total
        return tokens.embedded

    @one_thread()
    def score(evaluator: Evaluator[Any]) -> list[float]:
        seen = take_rows(evaluator.whole, np.float32).dot(from_table)
        runs, lengths = evaluator.tokens.cut()
        biases = [embedded(tokens, evaluator) for tokens in runs] or [bias]
        seen += biases[0] if len(biases) == 1 else np.array(biases).repeat(lengths, axis=0)
        hidden = seen[:, :wide].copy()
        for group in evaluator.groups:
            groups[group.name].add(group, seen, hidden)
        deep = np.maximum(hidden, floor, out=hidden).dot(deep_in)
        logits: list[float] = (np.maximum(deep, deep_floor, out=deep).dot(out) + constant).tolist()
        return logits

    return score


def _keep_freed_memory() -> None:
    """Or fetching each batch's memory anew takes a tenth of the search's time.

    glibc holds on to twice as much as the largest block that it has freed. This one is never touched.
    """
    np.empty(8_000_000, np.uint8)
