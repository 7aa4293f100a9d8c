"""A game's search with its weights, and the files that hold them."""

import zipfile
import zlib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from lazaretto.bots.evaluators import game_module, new_evaluator
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.lookahead import Effort
from lazaretto.bots.native.planner import Planner
from lazaretto.bots.native.search import Search, chance_of
from lazaretto.bots.network import MOST_LOGIT, Scorer, ValueNetwork, feature_names
from lazaretto.bots.weights_files import weights_file
from lazaretto.engine.errors import InvalidInput

FORMAT = 1
EFFORTS = {
    "practice": Effort(150),
    "casual": Effort(33),
    "quick": Effort(350),
    "expert": Effort(1200, plans=16, deals=2, turns=1, narrow=70, margin=0.35, trust=2.5),
}


def effort(game: str, name: str) -> Effort:
    found: Effort = getattr(game_module(game), "EFFORTS", {}).get(name, EFFORTS[name])
    return found


def new_search(game: str, score: Scorer) -> Search:
    search: Search = getattr(game_module(game), "SEARCH", Search)(new_evaluator(game), score)
    return search


def planner(game: str, name: str) -> Planner:
    return Planner(new_search(game, _scorer(game, weights_file(game))), effort(game, name))


def win_chance(game: str, logit: float, handicap: list[float]) -> float:
    """A plan's value as the chance of winning, if `quick` plays on. For `handicap`, see the evaluator."""
    weights = _network(game, weights_file(game)).weights
    scale, shift = weights["calibration"].tolist()
    unseen, *measures = handicap
    in_the_open = scale * logit + shift
    if not unseen:
        return chance_of(in_the_open)
    blind = float(weights["hidden_calibration"] @ [np.clip(logit, -MOST_LOGIT, MOST_LOGIT), 1, *measures])
    return chance_of(unseen * blind + (1 - unseen) * in_the_open)


@cache
def _network(game: str, path: Path) -> ValueNetwork:
    evaluator = new_evaluator(game)
    return (
        load(path, evaluator)
        if path.is_file()
        else ValueNetwork.untrained(evaluator, np.random.default_rng(0))
    )


@cache
def _scorer(game: str, path: Path) -> Scorer:
    return _network(game, path).scorer()


def save(path: Path, network: ValueNetwork, evaluator: Evaluator[Any]) -> None:
    partial = path.with_name(f"{path.name}.partial")
    arrays: dict[str, Any] = {"format": FORMAT, "features": feature_names(evaluator), **network.weights}
    with partial.open("wb") as file:
        np.savez_compressed(file, **arrays)
    partial.replace(path)


def load(path: Path, evaluator: Evaluator[Any]) -> ValueNetwork:
    """Features are matched by name, so weights outlive changes: a new one has its hand-set weight."""
    network = ValueNetwork.untrained(evaluator, np.random.default_rng(0))
    try:
        with np.load(path) as stored:
            if stored["format"] != FORMAT:
                raise ValueError
            names = [str(name) for name in stored["features"]]
            needed = [name for name in network.weights if name in stored or "calibration" not in name]
            found = {name: stored[name] for name in needed}
            return network.filled_from(network.weights | found, names, evaluator)
    except (ValueError, LookupError, EOFError, TypeError, zipfile.BadZipFile, zlib.error):
        raise InvalidInput(str(path), "bad-weights") from None


def made_for(path: Path, evaluator: Evaluator[Any]) -> bool:
    """Whether weights that `load` accepts have every one of this evaluator's features."""
    with np.load(path) as stored:
        return set(feature_names(evaluator)) <= set(map(str, stored["features"]))
