"""The coach: hints and a player's own plan, scored on the same deals and compared in figures."""

from collections.abc import Mapping, Sequence
from typing import Any

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.moves import Move
from lazaretto.games import load_view

MOST_MOVES = 100


def advise(view: Mapping[str, Any], plan: Sequence[Move | str] | None = None) -> dict[str, Any]:
    """The best `plans` for the view's seat, each with its chance of winning and its reasons.

    With a list of moves as `plan`, also `yours`: that plan, scored like the others.
    """
    return advice_in("en", view, plan)


def advice_in(
    lang: str, view: Mapping[str, Any], plan: Sequence[Move | str] | None, names: Sequence[str] = ()
) -> dict[str, Any]:
    """`advise`, with its texts in a language, and the seats' people called by their `names`."""
    from lazaretto.bots.coach.judging import consult  # NumPy is slow to import
    from lazaretto.bots.reasons.wording import sentence

    state = load_view(view)
    if "moves" not in view:
        raise InvalidInput("view", "not-a-view")
    moves = None if plan is None else validation.listed(plan, "plan", MOST_MOVES)
    advice = consult(view, moves)
    for one in [*advice["plans"], *([advice["yours"]] if "yours" in advice else [])]:
        for reason in one["reasons"]:
            reason["text"] = sentence(state, reason, lang, names)
    return {"game": state.rules.id, "seat": view["seat"], **advice}
