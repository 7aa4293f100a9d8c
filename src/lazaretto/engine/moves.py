"""Moves, and the actions that offer, apply and explain them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import lowest
from lazaretto.engine.domains import MAX_SEATS, TAG, Domain, Lexicon
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.pieces import NO_CARD, NO_CITY, NO_COLOUR, NO_EVENT, NO_FACE, NO_REGION, NONE

if TYPE_CHECKING:
    from lazaretto.engine.state import State

S = TypeVar("S", bound="State")
_ROW: Final = 128  # a move's first number stays under this where it has a second
_TYPED: Final = ("card", "city", "colour", "event", "face", "region")


class Move:
    """One small choice. `str(move)` is its notation and `move.seat` its owner.

    Its action names its arguments from among the attributes below. The others are NONE.
    """

    def __init__(self, text: str, seat: i64, action: Action[Any], first: i64, second: i64) -> None:
        self.text: Final = text
        self.seat: Final = seat
        self.action: Final = action
        self.first: Final = first  # The arguments by place, for code that serves every action.
        self.second: Final = second
        self.card = NO_CARD
        self.city = NO_CITY
        self.colour = NO_COLOUR
        self.event = NO_EVENT
        self.face = NO_FACE
        self.region = NO_REGION
        self.pawn: i64 = NONE  # a seat
        self.option: i64 = NONE  # the answer to a pick; a picked city is also `city`, and so on
        self.source: i64 = NONE  # where something is taken from
        self.onward = NO_CITY  # after `city`
        self.destination = NO_REGION  # after `region`
        self.discarded = NO_CARD  # in exchange for `card`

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
    """A verb of the notation with up to two arguments, as in `Action("give", card=CARD, pawn=SEAT)`.

    One object serves every game.
    """

    free: bool = False  # it costs no action, and needs none left

    def __init__(self, verb: str, optional: bool = False, **arguments: Domain[Any]) -> None:
        domains = list(arguments.values())
        self.verb = verb
        self.arguments = arguments
        self.first = domains[0] if domains else None
        self.second = domains[1] if len(domains) > 1 else None
        self.optional = optional  # the second argument may be left out
        self.tag = TAG.of(verb)
        self.index: i64 = len(ACTIONS)
        ACTIONS.append(self)

    def offer(self, state: S, seat: i64, out: list[Move]) -> None:
        """Adds this seat's legal moves of this kind."""

    def apply(self, state: S, move: Move) -> None:
        """Makes a move that was offered. What is left to do goes on the stack."""
        raise NotImplementedError

    def refusal(self, state: S, move: Move) -> IllegalMove:
        """Why that move is not offered; if it has no arguments, why none of its kind is."""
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

    def get(self, action: Action[Any], seat: i64, first: i64 = NONE, second: i64 = NONE) -> Move:
        page = action.index * MAX_SEATS + seat
        line = _line(first, second)
        if page < len(self.pages):
            lines = self.pages[page]
            if line < len(lines):
                move = lines[line]
                if move is not None:
                    return move
        return self._keep(self.make(action, seat, first, second), page, line)

    def add_each(
        self, out: list[Move], action: Action[Any], seat: i64, firsts: i64, second: i64 = NONE
    ) -> None:
        """Adds a move for each first argument in the set."""
        if firsts:
            self._add_from_page(out, action, seat, firsts, second)

    def _add_from_page(
        self, out: list[Move], action: Action[Any], seat: i64, firsts: i64, second: i64
    ) -> None:
        page = action.index * MAX_SEATS + seat
        lines = self.pages[page] if page < len(self.pages) else _BLANK_PAGE
        while firsts:
            first = lowest(firsts)
            line = _line(first, second)
            move = lines[line] if line < len(lines) else None
            out.append(self.get(action, seat, first, second) if move is None else move)
            firsts &= firsts - 1

    def make(self, action: Action[Any], seat: i64, first: i64 = NONE, second: i64 = NONE) -> Move:
        """A move that need not be legal, or have its arguments."""
        given = list(zip(action.arguments, [first, second], strict=False))
        words = [str(action.arguments[name].write(self.lexicon, one)) for name, one in given if one != NONE]
        move = Move(" ".join([action.verb, *words]), seat, action, first, second)
        for name, value in given:
            setattr(move, name, value)
            if name == "option" and action.arguments[name].kind in _TYPED:
                setattr(move, action.arguments[name].kind, value)
        return move

    def _keep(self, move: Move, page: i64, line: i64) -> Move:
        while len(self.pages) <= page:
            self.pages.append([])
        lines = self.pages[page]
        while len(lines) <= line:
            lines.append(None)
        lines[line] = move
        return move


def _line(first: i64, second: i64) -> i64:
    return (first + 1) + (second + 1) * _ROW


_BLANK_PAGE: Final[list[Move | None]] = []
ACTIONS: Final[list[Action[Any]]] = []
_WRITTEN: Final[Action[Any]] = Action("")


def written(text: str, seat: int) -> Move:
    """A move known only by its notation, as from a view. `Game.play` takes it; `State.apply` does not."""
    return Move(text, seat, _WRITTEN, NONE, NONE)
