"""Values are logits of the chance of winning."""

import math
from typing import Final

from lazaretto.engine.state import State

CERTAIN: Final = 30.0  # the logit of a game that is over


def chance_of(logit: float) -> float:
    return 1.0 / (1.0 + math.exp(-max(logit, -CERTAIN)))


def logit_of(chance: float) -> float:
    return math.log((chance + 1e-9) / (1.0 - chance + 1e-9))


def final_value(state: State) -> float:
    return CERTAIN if state.outcome == "won" else -CERTAIN
