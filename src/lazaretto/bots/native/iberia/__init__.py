"""How the bots judge Iberia."""

from typing import Any

from lazaretto.bots.native.iberia.pruning import IberiaJudge
from lazaretto.bots.native.judge import Judge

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


def judge() -> Judge[Any]:
    return IberiaJudge()
