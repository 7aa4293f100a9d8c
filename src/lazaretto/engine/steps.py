"""Unfinished work as data: a stack of small steps, which can be copied and saved at every decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.engine.domains import Domain, Lexicon, declare
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE

if TYPE_CHECKING:
    from lazaretto.engine.state import State

S = TypeVar("S", bound="State")


class Form:
    """How a kind of step is written: its name, and those of its `__init__`'s arguments, which it keeps.

    Saves hold these names and environments observe them, so they never change.
    """

    def __init__(self, name: str, /, **arguments: Domain[Any]) -> None:
        assert name not in _NAMES, name
        _NAMES.add(name)
        self.name = name
        self.fields = declare(arguments)


class Step(Generic[S]):
    """A piece of work with its arguments, above the rest of the stack.

    Once pushed it never changes, so copies share it. Views show the stack, so a step holds nothing hidden.
    """

    form: ClassVar[Form]
    kind: str = ""  # of prompt; empty for a step that never waits
    seat: i64 = NONE  # whose it is, if anyone's
    below: Step[Any] | None = None

    def advance(self, state: S) -> bool:
        """Works while on top of the stack. True where the game must now wait for a move."""
        state.stack = self.below
        self.run(state)
        return False

    def run(self, state: S) -> None:
        """The work of a step that never waits. It is already off the stack."""
        raise NotImplementedError

    def awaited(self, state: S) -> i64:
        return state.turn

    def offer(self, state: S, seat: i64, out: list[Move]) -> None:
        """Adds a seat's legal moves while this step waits."""

    def refusal(self, state: S, move: Move) -> IllegalMove:
        """Why a move is not legal while this step waits."""
        return move.action.refusal(state, move)

    def prompt(self, state: S) -> dict[str, Any]:
        """What the prompt says beside its kind, seat, step and arguments."""
        return {}

    def numbers(self) -> list[int]:
        """Its arguments, for code that serves every step."""
        return [getattr(self, field.name) for field in self.form.fields]

    def write(self, lexicon: Lexicon) -> dict[str, Any]:
        form = self.form
        data: dict[str, Any] = {"step": form.name}
        for field in form.fields:
            data[field.name] = field.domain.write(lexicon, getattr(self, field.name))
        return data


def step_types(wanted: object = None) -> dict[str, type[Step[Any]]]:
    """The kinds of step by name. Games load lazily, so they are looked for again if `wanted` is not known."""
    if not isinstance(wanted, str) or wanted not in _TYPES:
        waiting: list[Any] = [Step]
        while waiting:
            one = waiting.pop()
            waiting += one.__subclasses__()
            if "form" in vars(one):
                _TYPES[one.form.name] = one
    return _TYPES


_NAMES: Final[set[str]] = set()
_TYPES: Final[dict[str, type[Step[Any]]]] = {}
