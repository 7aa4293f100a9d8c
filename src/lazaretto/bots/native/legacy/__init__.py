"""The bots' Legacy."""

from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.legacy.evaluator import LegacyEvaluator
from lazaretto.bots.native.lookahead import Effort, casual

# The story is balanced against `casual`. Practice is narrow, or too few games would be lost to learn from.
EFFORTS = {"practice": casual(15), "casual": casual(6), "quick": Effort(400)}


def evaluator() -> Evaluator[Any]:
    return LegacyEvaluator()


def practice(number: int, seed: int) -> dict[str, Any]:
    from lazaretto.bots.campaigning import practice_setup  # only training reads the story

    return practice_setup(number, seed)
