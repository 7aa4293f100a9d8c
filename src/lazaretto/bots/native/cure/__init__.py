"""The Cure's bots. The network values only tables with no dice left; the dice are solved exactly on top."""

from typing import Any

from lazaretto.bots.native.cure.features import CureEvaluator as evaluator
from lazaretto.bots.native.cure.search import DiceSearch as SEARCH
from lazaretto.bots.native.lookahead import Effort
from lazaretto.bots.native.practice import draw_setup

# A width over 100 searches the final hand again, keeping a hundredth as many plans, and looks ahead.
# A width under 10 is the number of dice that are planned at a time.
EFFORTS = {"practice": Effort(100), "casual": Effort(4), "quick": Effort(100), "expert": Effort(600)}
DETOURS = 15  # fewer than in a map game, as each re-roll is a decision


def practice(number: int, seed: int) -> dict[str, Any]:
    return draw_setup(seed, [(3, {}), (1, {"events": False})], ["introductory", "standard", "heroic"])


__all__ = ["DETOURS", "EFFORTS", "SEARCH", "evaluator", "practice"]
