"""Windows: where the game halts so that an event can be played."""

from typing import Final, TypeVar

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.state import State
from lazaretto.engine.steps import Step

S = TypeVar("S", bound=State)


class Window(Step[S]):
    """Open while anybody can play something, until the current player's `continue`."""

    kind = "window"

    def offer_plays(self, state: S, seat: i64, out: list[Move]) -> None:
        state.offer_anytime(seat, out)

    def advance(self, state: S) -> bool:
        playable: list[Move] = []
        for seat in range(state.seats):
            self.offer_plays(state, seat, playable)
            if playable:
                return True
        state.stack = self.below
        return False

    def offer(self, state: S, seat: i64, out: list[Move]) -> None:
        if seat == state.turn:
            out.append(state.book.get(CONTINUE, seat))
        self.offer_plays(state, seat, out)


class Continue(Action[State]):
    def apply(self, state: State, move: Move) -> None:
        state.pop()

    def refusal(self, state: State, move: Move) -> IllegalMove:
        return IllegalMove("no-window")


CONTINUE: Final = Continue("continue")
