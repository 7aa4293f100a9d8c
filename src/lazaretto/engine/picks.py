"""Picks: the further choices of a move, made one at a time."""

from __future__ import annotations

from typing import Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.engine.chance import ChanceQuestion
from lazaretto.engine.domains import SEAT, Domain
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.state import State
from lazaretto.engine.steps import Form, Step

S = TypeVar("S", bound=State)
T = TypeVar("T", bound=i64)


class PickForm(Form):
    """`of` is what is picked. The picker's `seat` comes before the other arguments."""

    def __init__(self, name: str, of: Domain[Any], /, **arguments: Domain[Any]) -> None:
        super().__init__(name, seat=SEAT, **arguments)
        self.of = of
        self.answer = Answer("pick", option=of)
        self.question = ChanceQuestion(name, of, pawn=SEAT)  # for where it is left to chance


class Pick(Step[S], Generic[S, T]):
    """A choice of a T by the step's seat. One with a single possible answer is made without asking."""

    form: ClassVar[PickForm]
    kind = "pick"
    pays: bool = False  # the answer is a card that pays for the move

    def __init__(self, seat: i64) -> None:
        self.seat = seat

    def options(self, state: S) -> list[T]:
        """The distinct answers."""
        raise NotImplementedError

    def picked(self, state: S, option: T, /) -> None:
        """Takes an answer. The step is off the stack: push another to go on."""
        raise NotImplementedError

    def may_stop(self, state: S) -> bool:
        """Whether `done` is allowed."""
        return False

    def stopped(self, state: S) -> None:
        """After `done`, or when no option is left."""

    def needs(self, state: S) -> i64:
        """How many options must still be taken, in any order."""
        return 1

    def affects(self, state: S, option: T, /) -> list[int]:
        """The seats whose pawn or hand the answer changes."""
        return []

    def could_be_open(self, state: S) -> bool:
        """Whether a game with these cards could be waiting here."""
        return self._leaves_a_choice(state, self.options(state))

    def _leaves_a_choice(self, state: S, options: list[T]) -> bool:
        return len(options) > 0 and (len(options) > self.needs(state) or self.may_stop(state))

    def advance(self, state: S) -> bool:
        options = self.options(state)
        if self._leaves_a_choice(state, options):
            return True
        state.stack = self.below
        if options:
            self.picked(state, options[0])
        else:
            self.stopped(state)
        return False

    def awaited(self, state: S) -> i64:
        return self.seat

    def offer(self, state: S, seat: i64, out: list[Move]) -> None:
        if seat == self.seat:
            book, answer = state.book, self.form.answer
            for option in self.options(state):
                out.append(book.get(answer, seat, option))
            if self.may_stop(state):
                out.append(book.get(DONE, seat))

    def refusal(self, state: S, move: Move) -> IllegalMove:
        if move.seat != self.seat:
            return IllegalMove("other-seats-move", seat=self.seat)
        if move.action is DONE:
            return IllegalMove("cannot-stop")
        if move.action is not self.form.answer or move.option == NONE:
            return IllegalMove("pick-open")
        of = self.form.of
        choices = [str(word) for word in of.write_all(state.lexicon(), self.options(state))]
        shown = ", ".join(choices[:12]) + (", …" if len(choices) > 12 else "")
        value = of.write(state.lexicon(), move.option)
        return IllegalMove("not-an-option", what=of.signature(), value=value, choices=shown)

    def prompt(self, state: S) -> dict[str, Any]:
        form = self.form
        kinds = {field.name: field.domain.signature() for field in form.fields[1:]}
        kinds["pick"] = form.of.signature()
        return {"of": form.of.kind, "optional": self.may_stop(state), "kinds": kinds}


def open_pick(state: State) -> Pick[Any, i64]:
    step = state.top()
    assert isinstance(step, Pick)
    return step


class Answer(Action[State]):
    def apply(self, state: State, move: Move) -> None:
        pick = open_pick(state)
        state.pop()
        pick.picked(state, move.option)

    def touches(self, state: State, move: Move) -> list[int]:
        return open_pick(state).affects(state, move.option)


class Done(Action[State]):
    def apply(self, state: State, move: Move) -> None:
        pick = open_pick(state)
        state.pop()
        pick.stopped(state)

    def refusal(self, state: State, move: Move) -> IllegalMove:
        return IllegalMove("no-pick-open")


DONE: Final = Done("done")
