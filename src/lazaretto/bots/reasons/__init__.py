"""Why a plan is good, as Fluent messages. `reasons/GAME.py` has `reasons(before, after, seat)`."""

from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from lazaretto.engine.state import State

MOST_REASONS = 3


@dataclass(frozen=True)
class Reason:
    weight: float
    id: str
    variables: dict[str, Any] = field(default_factory=dict)

    def to_data(self) -> dict[str, Any]:
        return {"id": self.id, "vars": self.variables}


SOUND = Reason(0, "reason-sound")


def explain(before: State, after: State, seat: int) -> list[dict[str, Any]]:
    """`after` has the plan's facts."""
    if after.outcome == "won" and after.reveals == before.reveals:  # not on an imagined roll
        return [Reason(0, "reason-wins").to_data()]
    name = f"{__name__}.{before.rules.id}"
    found: list[Reason] = list(import_module(name).reasons(before, after, seat)) if find_spec(name) else []
    found.sort(key=lambda reason: -reason.weight)
    return [reason.to_data() for reason in found[:MOST_REASONS] or [SOUND]]
