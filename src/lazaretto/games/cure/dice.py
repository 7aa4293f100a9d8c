"""The player's dice: rolling them, and paying for an action with a face."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.engine.bits import common, count, lowest, members
from lazaretto.engine.domains import Domain
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE, Colour, Face, Faces
from lazaretto.engine.rng import Rng
from lazaretto.games.cure import infection, random_draws, terms, windows
from lazaretto.games.cure.state import GIVEN, PLAYER_DICE, SPENDING, UNROLLED, CureState
from lazaretto.games.cure.tally import kinds, less, plus
from lazaretto.games.cure.terms import BIOHAZARD, FACE


class TurnAction(Action[CureState]):
    """A move of the current player's, during the actions. While the roll is due, no other is offered."""


def roll_die(state: CureState, rng: Rng) -> Face:
    """Rolls one die, which joins the unspent ones or the biohazards."""
    face = random_draws.roll_face(state, rng)
    if face == BIOHAZARD:
        state.biohazards += 1
    else:
        state.dice = plus(state.dice, face)
    return face


def _resolve_biohazards(state: CureState) -> None:
    if state.biohazards:
        state.push(infection.Biohazards())
        state.push(windows.BeforeBiohazards())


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
            roll_die(state, rng)
        state.emit(terms.DICE_ROLLED, move.seat, state.dice, state.biohazards)
        _resolve_biohazards(state)

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        return no_dice(state) or IllegalMove("dice-already-rolled")


class Reroll(TurnAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        state.book.add_each(out, self, seat, kinds(state.dice))

    def apply(self, state: CureState, move: Move) -> None:
        state.spare_treats = 0
        state.dice = less(state.dice, move.face)
        face = roll_die(state, random_draws.stream(state, PLAYER_DICE))
        state.emit(terms.DIE_REROLLED, move.seat, move.face, face)
        _resolve_biohazards(state)

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if move.face == BIOHAZARD:
            return IllegalMove("dice-biohazard-spent")
        if move.face == NONE:
            return no_dice(state) or IllegalMove("dice-all-spent")
        return no_dice(state) or IllegalMove("dice-no-face", face=FACE.write(state.lexicon(), move.face))


class DieAction(TurnAction):
    """An action that spends a die which shows `symbol`."""

    def __init__(self, verb: str, symbol: str, optional: bool = False, **arguments: Domain[Any]) -> None:
        super().__init__(verb, optional, **arguments)
        self.symbol = symbol
        self.faces = terms.faces_for(symbol)

    def paying_faces(self, state: CureState) -> Faces:
        return common(kinds(state.dice), self.faces)

    def payable(self, state: CureState) -> bool:
        return common(kinds(state.dice), self.faces) != 0

    def payment(self, move: Move) -> ChooseDie:
        """For when several faces could pay."""
        raise NotImplementedError

    def perform(self, state: CureState, move: Move) -> None:
        raise NotImplementedError

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        """Why the move is not offered although a die could pay."""
        raise NotImplementedError

    def apply(self, state: CureState, move: Move) -> None:
        state.spare_treats = 0
        faces = self.paying_faces(state)
        if count(faces) > 1:
            state.push(self.payment(move))
        else:
            self.pay(state, lowest(faces))
            self.perform(state, move)

    def pay(self, state: CureState, face: Face) -> None:
        state.dice = less(state.dice, face)
        state.emit(terms.DIE_SPENT, state.turn, face)

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if self.payable(state):
            return self.objection(state, move)
        return no_dice(state) or IllegalMove("dice-no-face", face=self.symbol)


class ChooseDie(Pick[CureState, Face]):
    """Which face pays for a move. It holds that move's arguments."""

    def action(self) -> DieAction:
        raise NotImplementedError

    def move(self, state: CureState) -> Move:
        return state.book.get(self.action(), self.seat)

    def options(self, state: CureState) -> list[Face]:
        return members(self.action().paying_faces(state))

    def picked(self, state: CureState, face: Face) -> None:
        self.action().pay(state, face)
        self.action().perform(state, self.move(state))


class ChooseDieForColour(ChooseDie):
    def __init__(self, seat: i64, colour: Colour) -> None:
        self.seat = seat
        self.colour = colour

    def move(self, state: CureState) -> Move:
        return state.book.get(self.action(), self.seat, self.colour)


ROLL: Final = Roll("roll")
REROLL: Final = Reroll("reroll", face=FACE)
