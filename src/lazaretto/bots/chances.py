"""A plan's value as the chance of winning that players are shown, if `quick` plays on.

The network learns from narrow practice games. What `quick` gains over those depends on the set-up, so
`training/calibration.py` fits the weights that are used here.
"""

from functools import cache
from operator import mul
from typing import Any

import numpy as np

from lazaretto.bots import registry
from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.logits import chance_of
from lazaretto.bots.network import MOST_LOGIT
from lazaretto.bots.weights_files import weights_file
from lazaretto.engine.state import State
from lazaretto.games import rules_for

_LEVELS = {"introductory": -1, "heroic": 1, "legendary": 2}


@cache
def _defaults(game: str) -> list[tuple[str, Any]]:
    options = rules_for(game).options
    return [(name, option.default) for name, option in options.items() if option.default is not None]


def setup_measures(state: State) -> list[float]:
    """How many more players than three, how many levels above standard, and whether an option is changed."""
    rules, given = state.rules, state.options or {}
    varied = any(given.get(name, default) != default for name, default in _defaults(rules.id))
    return [float(state.seats - 3), _LEVELS.get(rules.level(state) or "", 0), varied]


class Calibration:
    """For one seat at one table."""

    def __init__(self, evaluator: Evaluator[Any], state: State, seat: int) -> None:
        game = state.rules.id
        weights = registry.network_in(game, weights_file(game)).weights
        self._scale, self._shift = weights["calibration"].tolist()
        self._shift += sum(map(mul, weights["setup_calibration"].tolist(), setup_measures(state)))
        self._blind = weights["hidden_calibration"]
        self._unseen, *self._handicap = evaluator.handicap(state, seat)

    def chance(self, logit: float) -> float:
        in_the_open = self._scale * logit + self._shift
        if not self._unseen:
            return chance_of(in_the_open)
        blind = float(self._blind @ [np.clip(logit, -MOST_LOGIT, MOST_LOGIT), 1, *self._handicap])
        return chance_of(self._unseen * blind + (1 - self._unseen) * in_the_open)
