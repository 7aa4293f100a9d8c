"""The Cure's bots. The network values only tables with no dice left; the dice are solved exactly on top."""

from lazaretto.bots.native.cure.features import CureJudge as judge
from lazaretto.bots.native.cure.search import DiceSearch as SEARCH
from lazaretto.bots.native.lookahead import Effort

# A width is a hundred times the number of plans that are kept for each set of faces spent.
EFFORTS = {"practice": Effort(100), "quick": Effort(100), "expert": Effort(400)}
DETOURS = 14  # every re-roll is a decision, so a turn has many
REPLAYS = 80  # a game gives few rows, one a turn

__all__ = ["DETOURS", "EFFORTS", "REPLAYS", "SEARCH", "judge"]
