"""The Cure's bots. The network values only tables with no dice left; the dice are solved exactly on top."""

from lazaretto.bots.native.cure.features import CureJudge as judge
from lazaretto.bots.native.cure.search import DiceSearch as SEARCH
from lazaretto.bots.native.lookahead import Effort

# A width is a hundred times the number of plans that are kept for each set of faces spent.
EFFORTS = {"practice": Effort(100), "quick": Effort(100), "expert": Effort(400)}

__all__ = ["EFFORTS", "SEARCH", "judge"]
