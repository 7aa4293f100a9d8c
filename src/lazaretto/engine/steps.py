"""Unfinished work as data: a stack of small steps, which can be copied and saved at every decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.engine.domains import Domain, declare
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move

if TYPE_CHECKING:
    from lazaretto.engine.state import State

S = TypeVar("S", bound="State")


class Frame:
    """A step with its numbers, above the rest of the stack. Never changed, so copies share it.

    Views show the stack, so a frame holds nothing hidden.
    """

    def __init__(
        self, step: Step[Any], seat: i64, a: i64, b: i64, c: i64, d: i64, below: Frame | None
    ) -> None:
        self.step = step
        self.seat = seat
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.below = below


class Step(Generic[S]):
    """A kind of work. Saves hold its name and its fields' names, so these never change."""

    def __init__(self, name: str, domains: dict[str, Domain] | None = None) -> None:
        assert name not in STEPS, name
        self.name = name
        self.fields = declare(domains or {})
        self.kind = ""  # of prompt; empty for a step that never waits
        STEPS[name] = self

    def advance(self, state: S, frame: Frame) -> bool:
        """Works on the top frame. True where the game must now wait for a move."""
        state.stack = frame.below
        self.run(state, frame)
        return False

    def run(self, state: S, frame: Frame) -> None:
        """The work of a step that never waits. Its frame is already off the stack."""
        raise NotImplementedError

    def seat(self, state: S, frame: Frame) -> i64:
        """Who is awaited."""
        return state.turn

    def offer(self, state: S, frame: Frame, seat: i64, out: list[Move]) -> None:
        """Adds a seat's legal moves while this step waits."""

    def refusal(self, state: S, frame: Frame, action: Action[Any], seat: i64, a: i64, b: i64) -> IllegalMove:
        """Why a move is not legal while this step waits."""
        return action.refusal(state, seat, a, b)

    def prompt(self, state: S, frame: Frame) -> dict[str, Any]:
        """What the prompt says beside its kind, seat, step and fields."""
        return {}


STEPS: Final[dict[str, Step[Any]]] = {}
