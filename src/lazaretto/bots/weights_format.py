"""Reading and writing a file of weights. Features are matched by name, so weights outlive changes to them."""

import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.guide import CUE_VALUES, CUES, STAGES
from lazaretto.bots.network import (
    GuideWeights,
    ValueNetwork,
    Weights,
    feature_names,
    part_features,
    parts_of,
    shapes,
)
from lazaretto.engine.errors import InvalidInput

FORMAT = 2
Arrays = dict[str, Any]
_DAMAGE = (ValueError, LookupError, EOFError, TypeError, zipfile.BadZipFile, zlib.error)


def save(path: Path, network: ValueNetwork, evaluator: Evaluator[Any]) -> None:
    arrays: Arrays = {
        "format": FORMAT,
        "features": feature_names(evaluator),
        "tokens": np.array(network.tokens, str),
        "guide_kinds": np.array(network.guide.kinds, str),
        "guide": network.guide.weights.astype(np.float16),
        "guide_sharpness": network.guide.sharpness,
        **network.weights,
    }
    partial = path.with_name(f"{path.name}.partial")
    with partial.open("wb") as file:
        np.savez_compressed(file, **arrays)
    partial.replace(path)


def load(path: Path, evaluator: Evaluator[Any]) -> ValueNetwork:
    """A feature that is new has its hand-set weight."""
    try:
        with np.load(path) as stored:
            arrays = dict(stored)
        if arrays["format"] == 1:
            arrays = _from_format_1(arrays, evaluator)
        if arrays["format"] != FORMAT:
            raise ValueError
        kinds = arrays["guide_kinds"].tolist()
        guide = arrays["guide"].astype(np.float32).reshape(len(kinds), STAGES * CUES * CUE_VALUES)
        network = ValueNetwork(
            _fitted(arrays, evaluator),
            arrays["tokens"].tolist(),
            GuideWeights(kinds, guide, float(arrays["guide_sharpness"])),
        )
    except _DAMAGE:
        raise InvalidInput(str(path), "bad-weights") from None
    return network


def is_current(path: Path, evaluator: Evaluator[Any]) -> bool:
    """Whether weights that `load` accepts have every unit, and every one of today's features."""
    fresh = ValueNetwork.untrained(evaluator).weights
    with np.load(path) as stored:
        wide = all(
            name in stored and stored[name].shape == fresh[name].shape for name in fresh if "bias" in name
        )
        return wide and set(feature_names(evaluator)) <= set(stored["features"])


def _fitted(arrays: Arrays, evaluator: Evaluator[Any]) -> Weights:
    """A layer that the file lacks has no units, and an array that it lacks does nothing."""
    fresh = ValueNetwork.untrained(evaluator).weights
    parts = parts_of(evaluator)
    units = {name: len(arrays.get(f"{name}_bias", ())) for name in ("deep", *(part.name for part in parts))}
    weights = {
        name: np.zeros(shape, np.float32)
        for name, shape in shapes(evaluator, units, len(arrays["tokens"])).items()
    }
    weights |= {
        name: value for name, value in fresh.items() if name.endswith(("_mean", "_line", "calibration"))
    }
    weights["token_line"] = np.zeros(len(arrays["tokens"]), np.float32)
    rows: dict[str, Any] = {}  # of the arrays that have one for each feature: here, and in the file
    for part in parts:
        prefix = "" if part is evaluator.whole else part.name
        old = [name for name in arrays["features"].tolist() if name.rpartition(":")[0] == prefix]
        new = part_features(part)
        places = [place for place, name in enumerate(new) if name in old]
        names = [f"{part.name}_{what}" for what in ("mean", "line", "in")]
        names += [f"{group.name}_table" for group in evaluator.groups if part is evaluator.whole]
        rows |= dict.fromkeys(names, (places, [old.index(new[place]) for place in places]))
    for name in weights.keys() & arrays.keys() | {"bias", "table_in"}:
        here, there = rows.get(name, (..., ...))
        if weights[name][here].shape != arrays[name][there].shape:
            raise ValueError
        weights[name][here] = arrays[name][there]
    return weights


def _from_format_1(old: Arrays, evaluator: Evaluator[Any]) -> Arrays:
    """It had no guide and fewer layers, and a column for each role and event where now there is a token."""
    columns = feature_names(evaluator)
    names = old["features"].tolist()
    rows = [
        row for row, name in enumerate(names) if name.startswith(("role-", "event-")) and name not in columns
    ]
    means = old["table_mean"][rows]
    return old | {
        "format": FORMAT,
        "tokens": old["features"][rows],
        "table_tokens": old["table_in"][rows],
        "token_line": old["table_line"][rows],
        "table_bias": old["table_bias"] - means @ old["table_in"][rows],
        "bias": old["bias"] - means @ old["table_line"][rows],
        "table_out": old["out"],
        "colour_join": old["join"],
        "guide_kinds": np.array([], str),
        "guide": np.zeros(0),
        "guide_sharpness": 0.0,
    }
