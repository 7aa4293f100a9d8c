"""How the bots judge Iberia."""

from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.iberia.pruning import IberiaEvaluator
from lazaretto.bots.native.lookahead import casual
from lazaretto.bots.native.practice import draw_setup

EFFORTS = {"casual": casual(10)}
# For training: sets of options, each with its share of the games. Those that are hard come at easier levels.
_PRACTICE: list[tuple[int, dict[str, Any]]] = [
    (6, {}),
    (3, {"events": False}),
    (4, {"diseases": ["yellow-fever"]}),
    (1, {"patients": True}),
    (1, {"diseases": ["malaria", "typhus", "cholera"]}),
    (1, {"patients": True, "diseases": ["malaria", "cholera"]}),
]


def practice(number: int, seed: int) -> dict[str, Any]:
    return draw_setup(seed, _PRACTICE, ["introductory", "standard", "heroic"])


def evaluator() -> Evaluator[Any]:
    return IberiaEvaluator()
