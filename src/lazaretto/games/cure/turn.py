"""The turn: dice, a gift, a cure roll, infections, next player."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame, Step
from lazaretto.games.cure import infection, random_draws
from lazaretto.games.cure.dice import REROLL, ROLL, TurnAction
from lazaretto.games.cure.research import CURE, GIVE, SAMPLE, UNLOCK
from lazaretto.games.cure.state import INFECTING, UNROLLED, CureState
from lazaretto.games.cure.travel import FLY, SAIL, SAVE
from lazaretto.games.cure.treatment import BANK, CONTAIN, RELEASE, TREAT


def start_turn(state: CureState, seat: i64) -> None:
    state.pass_turn_to(seat)
    state.stage = UNROLLED
    state.ignored_biohazard = False
    state.quiet_night = False
    state.supported = 0
    state.cure_colour = NONE
    state.cure_roll = 0
    state.push(ACTIONS)


class Actions(Step[CureState]):
    def __init__(self) -> None:
        super().__init__("dice-actions")
        self.kind = "actions"

    def advance(self, state: CureState, frame: Frame) -> bool:
        return True

    def offer(self, state: CureState, frame: Frame, seat: i64, out: list[Move]) -> None:
        if seat == state.turn:
            if state.must_roll():
                out.append(state.book.get(ROLL, seat))
            else:
                if state.dice or state.spare_treats:
                    for action in WITH_DICE:
                        action.offer(state, seat, out)
                for action in WITHOUT_DICE:
                    action.offer(state, seat, out)
        state.offer_anytime(seat, out)

    def refusal(
        self, state: CureState, frame: Frame, action: Action[Any], seat: i64, a: i64, b: i64
    ) -> IllegalMove:
        if isinstance(action, TurnAction) and seat != state.turn:
            return IllegalMove("other-seats-turn", seat=state.turn)
        return action.refusal(state, seat, a, b)


class End(TurnAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        out.append(state.book.get(self, seat))

    def apply(self, state: CureState, move: Move) -> None:
        state.pop()
        state.end_dice(INFECTING)
        random_draws.move_on(state)
        state.push(NEXT_TURN)
        state.push(infection.INFECT)

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("dice-roll-first")


class NextTurn(Step[CureState]):
    def run(self, state: CureState, frame: Frame) -> None:
        start_turn(state, (state.turn + 1) % state.seats)


ACTIONS: Final = Actions()
END: Final = End("end")
NEXT_TURN: Final = NextTurn("dice-next-turn")
WITH_DICE: Final[list[TurnAction]] = [REROLL, FLY, SAIL, TREAT, RELEASE, SAMPLE, CONTAIN, BANK, SAVE]
WITHOUT_DICE: Final[list[TurnAction]] = [UNLOCK, GIVE, CURE, END]
