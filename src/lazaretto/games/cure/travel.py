"""Flying, sailing and the helicopter."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, members, only, set_of
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cure import terms
from lazaretto.games.cure.dice import DieAction
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import kinds
from lazaretto.games.cure.terms import ALL_REGIONS, CENTRE, DIE, REGION


def enter(state: CureState, seat: i64, region: i64, by: i64) -> None:
    state.emit(terms.MOVED, seat, state.pawns[seat], region, by)
    if by == FLY.tag and seat != state.turn:
        state.qualify("mover", state.turn)
    state.place_pawn(seat, region)
    state.role(seat).entered(state, region)
    if has(state.supported, seat):
        state.push(SUPPORT, seat, region)


def dice_in(state: CureState, region: i64) -> list[int]:
    """The answers that name a die of the region."""
    return [DIE.of(region, colour) for colour in members(kinds(state.places[region]))]


class Support(Pick[CureState]):
    """Community Support sends a die from a region just entered."""

    def options(self, state: CureState, frame: Frame) -> list[int]:
        return dice_in(state, frame.a)

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.carry(option % 4, frame.a, CENTRE, 1)


class Fly(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if not self.payable(state):
            return
        elsewhere = ALL_REGIONS & ~only(state.here())
        state.book.add_each(out, self, seat, elsewhere)
        if state.role(seat).flies_others:
            for other in range(state.seats):
                if other != seat and state.pawns[other] == state.here():
                    state.book.add_each(out, self, seat, elsewhere, other)

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        enter(state, state.turn if b == NONE else b, a, self.tag)

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        if b == state.turn:
            return IllegalMove("own-pawn-needs-no-seat")
        if b != NONE and not state.role(state.turn).flies_others:
            return IllegalMove("cannot-move-others")
        if b != NONE and state.pawns[b] != state.here():
            return IllegalMove("dice-pawn-elsewhere")
        return IllegalMove("dice-already-there")

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [] if move.b == NONE else [move.b]


class Sail(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state):
            state.book.add_each(out, self, seat, terms.neighbours(state.here()))

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        enter(state, state.turn, a, self.tag)

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("dice-already-there" if a == state.here() else "dice-not-adjacent")


class Save(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state) and not has(state.helicopters, seat):
            out.append(state.book.get(self, seat))

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        state.helicopters |= only(state.turn)
        state.emit(terms.HELICOPTER_SAVED, state.turn)

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        return IllegalMove("dice-helicopter-saved")


class Lift(Action[CureState]):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if has(state.helicopters, seat):
            occupied = set_of(state.pawns)
            for target in members(ALL_REGIONS):
                state.book.add_each(out, self, seat, occupied & ~only(target), target)

    def apply(self, state: CureState, move: Move) -> None:
        if move.seat == state.turn:
            state.spare_treats = 0
        state.helicopters &= ~only(move.seat)
        state.emit(terms.HELICOPTER_USED, move.seat)
        for seat in self.touches(state, move):
            enter(state, seat, move.b, self.tag)

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [seat for seat, region in enumerate(state.pawns) if region == move.a]

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if not state.helicopters:
            return IllegalMove("dice-no-helicopter")
        return IllegalMove("dice-already-there" if a == b else "dice-nobody-there")


SUPPORT: Final = Support("dice-support", DIE, {"region": REGION})
FLY: Final = Fly("fly", "fly", REGION, SEAT, True)
SAIL: Final = Sail("sail", "sail", REGION)
SAVE: Final = Save("save", "helicopter")
LIFT: Final = Lift("lift", REGION, REGION)
