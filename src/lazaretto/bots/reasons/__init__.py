"""Why a plan is good, as Fluent messages. `reasons/GAME.py` has `reasons(before, after, seat)`."""

from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

ENOUGH_REASONS = 3


@dataclass(frozen=True)
class Reason:
    """Something that a plan does. Every one is told, so that the reasons cover the plan."""

    weight: float
    id: str
    variables: dict[str, Any] = field(default_factory=dict)

    def to_data(self) -> dict[str, Any]:
        return {"id": self.id, "vars": self.variables}


class Remark(Reason):
    """Something that is so after the plan. It is told only where there are few other reasons."""


SOUND = Reason(0, "reason-sound")


def explain(before: State, after: State, seat: int) -> list[dict[str, Any]]:
    """`after` has the plan's facts."""
    if after.outcome == "won" and after.reveals == before.reveals:  # not on an imagined roll
        return [Reason(0, "reason-wins").to_data()]
    name = f"{__name__}.{before.rules.id}"
    found: list[Reason] = list(import_module(name).reasons(before, after, seat)) if find_spec(name) else []
    found.sort(key=lambda reason: -reason.weight)
    found = [reason for index, reason in enumerate(found) if reason not in found[:index]]
    remarks = [reason for reason in found if isinstance(reason, Remark)]
    untold = remarks[max(0, ENOUGH_REASONS - len(found) + len(remarks)) :]
    return [reason.to_data() for reason in [one for one in found if one not in untold] or [SOUND]]


def of_a_win(before: State, line: list[Move], seat: int) -> list[dict[str, Any]]:
    return [Reason(0, "reason-wins").to_data(), *of_partners(before, line, seat)]


def of_partners(before: State, line: list[Move], seat: int) -> list[dict[str, Any]]:
    """The events that the line needs from the others."""
    return [
        Reason(0, "reason-partner", player(before, move.seat) | {"card": card}).to_data()
        for move in line
        for verb, _, card in [move.text.partition(" ")]
        if verb == "play" and move.seat != seat
    ]


def of_full_hands(state: State, seats: list[int]) -> list[dict[str, Any]]:
    return [Reason(0, "reason-hand-full", player(state, seat)).to_data() for seat in dict.fromkeys(seats)]


def player(state: State, seat: int) -> dict[str, Any]:
    """A message names the `seat`, as the moves do: by its person if it has one."""
    return {"seat": seat, "role": state.role_ids()[seat]}
