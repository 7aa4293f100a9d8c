"""The bots' Legacy."""

from typing import Any

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.legacy.evaluator import LegacyEvaluator
from lazaretto.engine.state import State


def evaluator() -> Evaluator[Any]:
    return LegacyEvaluator()


def deal(number: int, seed: int) -> State:
    from lazaretto.bots.campaigning import practice_game  # only training reads the story

    return practice_game(number, seed)
