"""The turn: dice, a gift, a cure roll, infections, next player."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NO_COLOUR
from lazaretto.engine.steps import Form, Step
from lazaretto.games.cure import infection, random_draws
from lazaretto.games.cure.dice import REROLL, ROLL, TurnAction
from lazaretto.games.cure.research import CURE, GIVE, SAMPLE, UNLOCK
from lazaretto.games.cure.state import INFECTING, UNROLLED, CureState
from lazaretto.games.cure.terms import NO_PIPS
from lazaretto.games.cure.travel import FLY, SAIL, SAVE
from lazaretto.games.cure.treatment import BANK, CONTAIN, RELEASE, TREAT


def start_turn(state: CureState, seat: i64) -> None:
    state.pass_turn_to(seat)
    state.stage = UNROLLED
    state.ignored_biohazard = False
    state.quiet_night = False
    state.supported = 0
    state.cure_colour = NO_COLOUR
    state.cure_roll = NO_PIPS
    state.push(Actions())


class Actions(Step[CureState]):
    form: ClassVar = Form("dice-actions")
    kind = "actions"

    def advance(self, state: CureState) -> bool:
        return True

    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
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

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if isinstance(move.action, TurnAction) and move.seat != state.turn:
            return IllegalMove("other-seats-turn", seat=state.turn)
        return move.action.refusal(state, move)


class End(TurnAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        out.append(state.book.get(self, seat))

    def apply(self, state: CureState, move: Move) -> None:
        state.pop()
        state.end_dice(INFECTING)
        random_draws.skip_ahead(state)
        state.push(NextTurn())
        state.push(infection.Infect())

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        return IllegalMove("dice-roll-first")


class NextTurn(Step[CureState]):
    form: ClassVar = Form("dice-next-turn")

    def run(self, state: CureState) -> None:
        start_turn(state, (state.turn + 1) % state.seats)


END: Final = End("end")
WITH_DICE: Final[list[TurnAction]] = [REROLL, FLY, SAIL, TREAT, RELEASE, SAMPLE, CONTAIN, BANK, SAVE]
WITHOUT_DICE: Final[list[TurnAction]] = [UNLOCK, GIVE, CURE, END]
