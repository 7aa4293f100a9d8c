"""The bots' Legacy."""

from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.legacy.evaluator import LegacyEvaluator
from lazaretto.bots.native.lookahead import casual

EFFORTS = {"casual": casual(4)}  # the story is balanced against this strength


def evaluator() -> Evaluator[Any]:
    return LegacyEvaluator()


def practice(number: int, seed: int) -> dict[str, Any]:
    from lazaretto.bots.campaigning import practice_setup  # only training reads the story

    return practice_setup(number, seed)
