"""How the bots judge Iberia."""

from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.iberia.pruning import IberiaEvaluator
from lazaretto.bots.native.lookahead import Effort

EFFORTS = {"expert": Effort(800, plans=8, deals=2, turns=1, narrow=70, margin=0.35, trust=2.5)}
# Training games take these in turn.
OPTIONS: list[dict[str, Any]] = [
    {},
    {"patients": True},
    {},
    {"diseases": ["malaria", "typhus", "cholera", "yellow-fever"]},
    {},
    {"patients": True, "diseases": ["malaria", "cholera"]},
    {},
    {"diseases": ["typhus", "yellow-fever"]},
]


def evaluator() -> Evaluator[Any]:
    return IberiaEvaluator()
