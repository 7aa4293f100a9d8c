"""Where the game halts so that an event can be bought or a helicopter used."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cure.state import CureState


class Window(Step[CureState]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.kind = "window"

    def advance(self, state: CureState, frame: Frame) -> bool:
        playable: list[Move] = []
        for seat in range(state.seats):
            state.offer_anytime(seat, playable)
            if playable:
                return True
        state.stack = frame.below
        return False

    def offer(self, state: CureState, frame: Frame, seat: i64, out: list[Move]) -> None:
        if seat == state.turn:
            out.append(state.book.get(CONTINUE, seat))
        state.offer_anytime(seat, out)

    def refusal(
        self, state: CureState, frame: Frame, action: Action[Any], seat: i64, a: i64, b: i64
    ) -> IllegalMove:
        if action in state.box.anytime:
            return action.refusal(state, seat, a, b)
        return IllegalMove("dice-window-open")


class Continue(Action[CureState]):
    def apply(self, state: CureState, move: Move) -> None:
        state.pop()

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("no-window")


CONTINUE: Final = Continue("continue")
BEFORE_BIOHAZARDS: Final = Window("dice-window-biohazard")
BEFORE_EPIDEMIC: Final = Window("dice-window-epidemic")
BEFORE_INFECTION: Final = Window("dice-window-infection")
AFTER_FAILED_CURE: Final = Window("dice-window-cure")
