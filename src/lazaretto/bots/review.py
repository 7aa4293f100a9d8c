"""What a finished stretch of play was worth, beside the best that `quick` finds from its start."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lazaretto.bots import advise

_CLOSING = ("end", "continue")


class Stretch(NamedTuple):
    """Moves made with nothing new shown between them, so that luck has no part in their worth."""

    first: Mapping[str, Any]  # the view at its start
    last: Mapping[str, Any]  # the view in which `move` was chosen
    move: str  # what ended it


def appraise(stretch: Stretch) -> dict[str, Any] | None:
    """The best `plan`, and the chance of winning after the moves `played`."""
    best = advise(stretch.first, 1, bot="quick")
    if not best:
        return None
    played = _worth(stretch.last, stretch.move)
    return {"plan": best[0], "played": best[0]["win"] if played is None else played}


def _worth(view: Mapping[str, Any], move: str) -> float | None:
    if move not in view["moves"]:
        return None
    # The search values a gamble only where it has something to compare it with.
    compared = [one for one in view["moves"] if one == move or one in _CLOSING]
    if move not in _CLOSING and len(compared) < 2:
        compared = view["moves"]
    plans = advise({**view, "moves": compared}, 3, bot="quick")
    return next((plan["win"] for plan in plans if plan["moves"][0] == move), None)
