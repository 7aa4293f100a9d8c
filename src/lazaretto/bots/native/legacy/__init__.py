"""The bots' Legacy."""

from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.legacy.evaluator import LegacyEvaluator
from lazaretto.bots.native.lookahead import Effort, casual

EFFORTS = {"casual": casual(6), "quick": Effort(400)}  # the story is balanced against `casual`


def evaluator() -> Evaluator[Any]:
    return LegacyEvaluator()


def practice(number: int, seed: int) -> dict[str, Any]:
    from lazaretto.bots.campaigning import practice_setup  # only training reads the story

    return practice_setup(number, seed)
