"""What a table asks of the coach in a bot's process. These import NumPy only there, as it is slow."""

from collections.abc import Mapping
from typing import Any

from lazaretto.bots.review import Stretch, appraise

_MAY_BE_A_BLUNDER = 0.03


def hint(view: Mapping[str, Any]) -> list[dict[str, Any]]:
    from lazaretto.bots.coach.judging import consult

    plans: list[dict[str, Any]] = consult(view)["plans"]
    return plans


def how_was_that(stretch: Stretch) -> dict[str, Any]:
    """The stretch as `yours`, beside the `best` plan, which the hint would have put first."""
    from lazaretto.bots.coach.judging import consult

    advice = consult(stretch.view, stretch.plan(), 1)
    return {"yours": advice["yours"], "best": advice["plans"][0]}


def blunder(stretch: Stretch) -> dict[str, Any] | None:
    """The same if the stretch is a blunder. Most are cleared by a glance."""
    found = appraise(stretch, _MAY_BE_A_BLUNDER)
    if not (found and found["verdict"] and found["verdict"]["grade"] == "blunder"):
        return None
    return {"yours": found["verdict"], "best": found["plan"]}
