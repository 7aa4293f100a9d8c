"""Moves, and the actions that offer, apply and explain them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import lowest
from lazaretto.engine.domains import MAX_SEATS, NONE, TAG, Domain, Lexicon
from lazaretto.engine.errors import IllegalMove

if TYPE_CHECKING:
    from lazaretto.engine.state import State

S = TypeVar("S", bound="State")
_ROW: Final = 128  # a move's first number stays under this where it has a second


class Move:
    """One small choice. `str(move)` is its notation and `move.seat` its owner."""

    def __init__(self, text: str, seat: i64, action: Action[Any], a: i64, b: i64) -> None:
        self.text: Final = text
        self.seat: Final = seat
        self.action: Final = action
        self.a: Final = a
        self.b: Final = b

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text!r} of seat {self.seat}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text and self.seat == other.seat

    def __hash__(self) -> int:
        return hash((self.text, self.seat))

    def __reduce__(self) -> tuple[Any, ...]:
        return written, (self.text, self.seat)


class Action(Generic[S]):
    """A verb of the notation with up to two arguments, `a` and `b`. One object serves every game."""

    def __init__(
        self, verb: str, first: Domain | None = None, second: Domain | None = None, optional: bool = False
    ) -> None:
        self.verb = verb
        self.first = first
        self.second = second
        self.optional = optional  # the second argument may be left out
        self.tag: i64 = TAG.of(verb)
        self.index: i64 = len(ACTIONS)
        ACTIONS.append(self)

    def offer(self, state: S, seat: i64, out: list[Move]) -> None:
        """Adds this seat's legal moves of this kind."""

    def apply(self, state: S, move: Move) -> None:
        """Makes a move that was offered. What is left to do goes on the stack."""
        raise NotImplementedError

    def refusal(self, state: S, seat: i64, a: i64, b: i64) -> IllegalMove:
        """Why that move is not offered; with `a` NONE, why none of its kind is."""
        return IllegalMove("not-now", verb=self.verb)

    def causes(self, state: S, move: Move) -> list[str]:
        """What makes the move dearer than usual, each as `KIND:ID`."""
        return []

    def touches(self, state: S, move: Move) -> list[int]:
        """The seats whose pawn or hand the move changes, for the table to ask their consent."""
        return []


class MoveBook:
    """Makes each Move once for a lexicon, so that listing moves allocates nothing."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.pages: list[list[Move | None]] = []

    def get(self, action: Action[Any], seat: i64, a: i64 = NONE, b: i64 = NONE) -> Move:
        page = action.index * MAX_SEATS + seat
        line = (a + 1) + (b + 1) * _ROW
        if page < len(self.pages):
            lines = self.pages[page]
            if line < len(lines):
                move = lines[line]
                if move is not None:
                    return move
        return self._make(action, seat, a, b, page, line)

    def add_each(self, out: list[Move], action: Action[Any], seat: i64, mask: i64, b: i64 = NONE) -> None:
        """Adds a move for each first argument in the mask."""
        while mask:
            out.append(self.get(action, seat, lowest(mask), b))
            mask &= mask - 1

    def notation(self, action: Action[Any], a: i64, b: i64) -> str:
        text = action.verb
        if action.first is not None and a != NONE:
            text += " " + str(action.first.write(self.lexicon, a))
        if action.second is not None and b != NONE:
            text += " " + str(action.second.write(self.lexicon, b))
        return text

    def _make(self, action: Action[Any], seat: i64, a: i64, b: i64, page: i64, line: i64) -> Move:
        while len(self.pages) <= page:
            self.pages.append([])
        lines = self.pages[page]
        while len(lines) <= line:
            lines.append(None)
        move = Move(self.notation(action, a, b), seat, action, a, b)
        lines[line] = move
        return move


ACTIONS: Final[list[Action[Any]]] = []
_WRITTEN: Final[Action[Any]] = Action("")


def written(text: str, seat: int) -> Move:
    """A move known only by its notation, as from a view. `Game.play` takes it; `State.apply` does not."""
    return Move(text, seat, _WRITTEN, NONE, NONE)
