"""Picks: the further choices of a move, made one at a time."""

from __future__ import annotations

from typing import Any, Final, TypeVar

from mypy_extensions import i64

from lazaretto.engine.domains import NONE, Domain
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.state import State
from lazaretto.engine.steps import Frame, Step

S = TypeVar("S", bound=State)


class Pick(Step[S]):
    """A choice by the frame's seat. One with a single possible answer is made without asking."""

    def __init__(self, name: str, of: Domain, domains: dict[str, Domain] | None = None) -> None:
        super().__init__(name, domains)
        self.kind = "pick"
        self.of = of
        self.answer = Answer(of)
        self.pays = False  # the answer is a card that pays for the move

    def options(self, state: S, frame: Frame) -> list[int]:
        """The distinct answers."""
        raise NotImplementedError

    def picked(self, state: S, frame: Frame, option: i64) -> None:
        """Takes an answer. The frame is off the stack: push another to go on."""
        raise NotImplementedError

    def may_stop(self, state: S, frame: Frame) -> bool:
        """Whether `done` is allowed."""
        return False

    def stopped(self, state: S, frame: Frame) -> None:
        """After `done`, or when no option is left."""

    def needs(self, state: S, frame: Frame) -> i64:
        """How many options must still be taken, in any order."""
        return 1

    def affects(self, state: S, frame: Frame, option: i64) -> list[int]:
        """The seats whose pawn or hand the answer changes."""
        return []

    def advance(self, state: S, frame: Frame) -> bool:
        options = self.options(state, frame)
        if options and (len(options) > self.needs(state, frame) or self.may_stop(state, frame)):
            return True
        state.stack = frame.below
        if options:
            self.picked(state, frame, options[0])
        else:
            self.stopped(state, frame)
        return False

    def seat(self, state: S, frame: Frame) -> i64:
        return frame.seat

    def offer(self, state: S, frame: Frame, seat: i64, out: list[Move]) -> None:
        if seat == frame.seat:
            book = state.book
            for option in self.options(state, frame):
                out.append(book.get(self.answer, seat, option))
            if self.may_stop(state, frame):
                out.append(book.get(DONE, seat))

    def refusal(self, state: S, frame: Frame, action: Action[Any], seat: i64, a: i64, b: i64) -> IllegalMove:
        if seat != frame.seat:
            return IllegalMove("other-seats-move", seat=frame.seat)
        if action is DONE:
            return IllegalMove("cannot-stop")
        if action is not self.answer or a == NONE:
            return IllegalMove("pick-open")
        choices = [str(word) for word in self.of.write_all(state.lexicon(), self.options(state, frame))]
        shown = ", ".join(choices[:12]) + (", …" if len(choices) > 12 else "")
        value = self.of.write(state.lexicon(), a)
        return IllegalMove("not-an-option", what=self.of.signature(), value=value, choices=shown)

    def prompt(self, state: S, frame: Frame) -> dict[str, Any]:
        kinds = {field.name: field.domain.signature() for field in self.fields}
        kinds["pick"] = self.of.signature()
        return {"of": self.of.kind, "optional": self.may_stop(state, frame), "kinds": kinds}


def open_pick(state: State) -> Pick[Any]:
    step = state.top().step
    assert isinstance(step, Pick)
    return step


class Answer(Action[State]):
    def __init__(self, of: Domain) -> None:
        super().__init__("pick", of)

    def apply(self, state: State, move: Move) -> None:
        open_pick(state).picked(state, state.pop(), move.a)

    def touches(self, state: State, move: Move) -> list[int]:
        return open_pick(state).affects(state, state.top(), move.a)


class Done(Action[State]):
    def apply(self, state: State, move: Move) -> None:
        open_pick(state).stopped(state, state.pop())

    def refusal(self, state: State, seat: i64, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("no-pick-open")


DONE: Final = Done("done")
