"""What a stretch of play was worth, beside the best that `quick` finds from its start."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move, written

_WORTH_A_LOOK = 0.02


class Stretch(NamedTuple):
    """Moves made with nothing new shown between them, so that luck has no part in their worth."""

    view: Mapping[str, Any]  # at its start
    moves: list[tuple[str, int]]  # each with its seat

    def plan(self) -> list[Move]:
        return [written(*move) for move in self.moves]


def appraise(stretch: Stretch, suspect: float = _WORTH_A_LOOK) -> dict[str, Any] | None:
    """The best `plan` and what the moves `cost`; and where that is over `suspect`, the coach's `verdict`."""
    from lazaretto.bots.coach.judging import Judge  # NumPy is slow to import

    judge = Judge(stretch.view, "quick")
    best = judge.hints(1)
    if not best:
        return None
    try:
        trial = judge.trial(stretch.plan())
    except IllegalMove:  # an old game's move that today's rules refuse
        return {"plan": best[0], "cost": 0.0, "verdict": None}
    cost = judge.rough_cost(trial)
    if cost <= suspect:
        return {"plan": best[0], "cost": min(cost, best[0]["win"]), "verdict": None}
    verdict = judge.verdict(trial)
    return {"plan": best[0], "cost": max(0.0, best[0]["win"] - verdict["win"]), "verdict": verdict}
