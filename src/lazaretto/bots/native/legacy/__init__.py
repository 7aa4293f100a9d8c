"""The bots' Legacy."""

from typing import Any

from lazaretto.bots.native.evaluator import Judge
from lazaretto.bots.native.legacy.evaluator import LegacyJudge
from lazaretto.engine.state import State


def judge() -> Judge[Any]:
    return LegacyJudge()


def deal(number: int, seed: int) -> State:
    from lazaretto.bots.campaigning import practice_game  # only training reads the story

    return practice_game(number, seed)
