"""The player's dice: rolling them, and paying for an action with a face."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import count, lowest, members
from lazaretto.engine.domains import Domain
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.rng import Rng
from lazaretto.engine.steps import Frame
from lazaretto.games.cure import infection, random_draws, terms, windows
from lazaretto.games.cure.state import GIVEN, PLAYER_DICE, SPENDING, UNROLLED, CureState
from lazaretto.games.cure.tally import kinds, one
from lazaretto.games.cure.terms import BIOHAZARD, FACE


class TurnAction(Action[CureState]):
    """A move of the current player's, during the actions. While the roll is due, no other is offered."""


def throw(state: CureState, rng: Rng) -> i64:
    """Rolls one die, which joins the unspent ones or the biohazards."""
    face = random_draws.roll_face(state, rng)
    if face == BIOHAZARD:
        state.biohazards += 1
    else:
        state.dice += one(face)
    return face


def _face_biohazards(state: CureState) -> None:
    if state.biohazards:
        state.push(infection.BIOHAZARDS)
        state.push(windows.BEFORE_BIOHAZARDS)


def no_dice(state: CureState) -> IllegalMove | None:
    """Why no die can be used at this stage of the turn."""
    if state.stage == UNROLLED:
        return IllegalMove("dice-roll-first" if state.must_roll() else "dice-all-locked")
    return IllegalMove("dice-over") if state.stage >= GIVEN else None


class Roll(TurnAction):
    def apply(self, state: CureState, move: Move) -> None:
        rng = random_draws.stream(state, PLAYER_DICE)
        state.stage = SPENDING
        for _ in range(state.free_dice(move.seat)):
            throw(state, rng)
        state.emit(terms.DICE_ROLLED, move.seat, state.dice, state.biohazards)
        _face_biohazards(state)

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        return no_dice(state) or IllegalMove("dice-already-rolled")


class Reroll(TurnAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        state.book.add_each(out, self, seat, kinds(state.dice))

    def apply(self, state: CureState, move: Move) -> None:
        state.spare_treats = 0
        state.dice -= one(move.a)
        face = throw(state, random_draws.stream(state, PLAYER_DICE))
        state.emit(terms.DIE_REROLLED, move.seat, move.a, face)
        _face_biohazards(state)

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if a == BIOHAZARD:
            return IllegalMove("dice-biohazard-spent")
        if a == NONE:
            return no_dice(state) or IllegalMove("dice-all-spent")
        return no_dice(state) or IllegalMove("dice-no-face", face=FACE.write(state.lexicon(), a))


class DieAction(TurnAction):
    """An action that spends a die which shows `symbol`."""

    def __init__(
        self,
        verb: str,
        symbol: str,
        first: Domain | None = None,
        second: Domain | None = None,
        optional: bool = False,
    ) -> None:
        super().__init__(verb, first, second, optional)
        self.symbol = symbol
        self.faces: i64 = terms.faces_for(symbol)
        arguments: dict[str, Domain] = {}
        if first is not None:
            arguments[first.kind] = first
        if second is not None:
            arguments["pawn" if second.kind == "seat" else second.kind] = second
        self.payment = Payment(f"dice-pay-{verb}", self, arguments)

    def payable(self, state: CureState) -> bool:
        return kinds(state.dice) & self.faces != 0

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        raise NotImplementedError

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        """Why the move is not offered although a die could pay."""
        raise NotImplementedError

    def apply(self, state: CureState, move: Move) -> None:
        state.spare_treats = 0
        faces = kinds(state.dice) & self.faces
        if count(faces) > 1:
            state.push(self.payment, move.seat, move.a, move.b)
        else:
            self.pay(state, lowest(faces))
            self.perform(state, move.a, move.b)

    def pay(self, state: CureState, face: i64) -> None:
        state.dice -= one(face)
        state.emit(terms.DIE_SPENT, state.turn, face)

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if self.payable(state):
            return self.objection(state, a, b)
        return no_dice(state) or IllegalMove("dice-no-face", face=self.symbol)


class Payment(Pick[CureState]):
    def __init__(self, name: str, action: DieAction, arguments: dict[str, Domain]) -> None:
        super().__init__(name, FACE, arguments)
        self.action = action

    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(kinds(state.dice) & self.action.faces)

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        self.action.pay(state, option)
        self.action.perform(state, frame.a, frame.b)


ROLL: Final = Roll("roll")
REROLL: Final = Reroll("reroll", FACE)
