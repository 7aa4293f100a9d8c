"""Reading and writing a file of weights. Features are matched by name, so weights outlive changes to them."""

import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.guide import CUE_VALUES, CUES, STAGES
from lazaretto.bots.network import GuideWeights, ValueNetwork, Weights, feature_names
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
        network.scorer()  # fails on shapes that do not go together
    except _DAMAGE:
        raise InvalidInput(str(path), "bad-weights") from None
    return network


def is_current(path: Path, evaluator: Evaluator[Any]) -> bool:
    """Whether weights that `load` accepts have every layer, and every one of today's features."""
    with np.load(path) as stored:
        layered = "deep_out" in stored and stored["deep_out"].size > 0
        return bool(layered) and set(feature_names(evaluator)) <= set(stored["features"])


def _fitted(arrays: Arrays, evaluator: Evaluator[Any]) -> Weights:
    fresh = ValueNetwork.untrained(evaluator).weights
    weights = {
        name: np.asarray(arrays.get(name, value) if "calibration" in name else arrays[name], np.float32)
        for name, value in fresh.items()
    }
    for features in ("table", "colour"):
        old, new = (
            [name for name in names if name.startswith("colour:") == (features == "colour")]
            for names in (arrays["features"].tolist(), feature_names(evaluator))
        )
        places = [place for place, name in enumerate(new) if name in old]
        sources = [old.index(new[place]) for place in places]
        fresh[f"{features}_in"] = np.zeros((len(new), weights[f"{features}_in"].shape[1]), np.float32)
        for name in (f"{features}_mean", f"{features}_line", f"{features}_in"):
            fresh[name][places] = weights[name][sources]
            weights[name] = fresh[name]
    return weights


def _from_format_1(old: Arrays, evaluator: Evaluator[Any]) -> Arrays:
    """It had no guide and no third layer, and a column for each role and event where now there is a token."""
    columns = feature_names(evaluator)
    names = old["features"].tolist()
    rows = [
        row for row, name in enumerate(names) if name.startswith(("role-", "event-")) and name not in columns
    ]
    means = old["table_mean"][rows]
    return old | {
        "format": FORMAT,
        "tokens": old["features"][rows],
        "token_in": old["table_in"][rows],
        "token_line": old["table_line"][rows],
        "table_bias": old["table_bias"] - means @ old["table_in"][rows],
        "bias": old["bias"] - means @ old["table_line"][rows],
        "deep_in": np.zeros((len(old["out"]), 0)),
        "deep_bias": np.zeros(0),
        "deep_out": np.zeros(0),
        "guide_kinds": np.array([], str),
        "guide": np.zeros(0),
        "guide_sharpness": 0.0,
    }
