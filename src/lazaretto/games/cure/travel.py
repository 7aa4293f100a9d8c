"""Flying, sailing and the helicopter."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has, members, set_of, without
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Action, Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NONE, Region, Tag
from lazaretto.games.cure import terms
from lazaretto.games.cure.dice import ChooseDie, DieAction
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.terms import ALL_REGIONS, CENTRE, DIE, EVERY_REGION, FACE, REGION, Die, colour_of


def enter(state: CureState, seat: i64, region: Region, by: Tag) -> None:
    state.emit(terms.MOVED, seat, state.pawns[seat], region, by)
    if by == FLY.tag and seat != state.turn:
        state.qualify("mover", state.turn)
    state.place_pawn(seat, region)
    state.role(seat).entered(state, region)
    if has(state.supported, seat):
        state.push(SupportCommunity(seat, region))


def dice_in(state: CureState, region: Region) -> list[Die]:
    """The answers that name a die of the region."""
    return [DIE.of(region, colour) for colour in members(state.colours_in(region))]


class SupportCommunity(Pick[CureState, Die]):
    """Community Support sends a die from a region just entered."""

    form: ClassVar = PickForm("dice-support", DIE, region=REGION)

    def __init__(self, seat: i64, region: Region) -> None:
        self.seat = seat
        self.region = region

    def options(self, state: CureState) -> list[Die]:
        return dice_in(state, self.region)

    def picked(self, state: CureState, die: Die) -> None:
        state.move_dice(colour_of(die), self.region, CENTRE, 1)


class Fly(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if not self.payable(state):
            return
        elsewhere = without(ALL_REGIONS, state.here())
        state.book.add_each(out, self, seat, elsewhere)
        if state.role(seat).flies_others:
            for other in range(state.seats):
                if other != seat and state.pawns[other] == state.here():
                    state.book.add_each(out, self, seat, elsewhere, other)

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToFly(move.seat, move.region, move.pawn)

    def perform(self, state: CureState, move: Move) -> None:
        enter(state, state.turn if move.pawn == NONE else move.pawn, move.region, self.tag)

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        if move.pawn == state.turn:
            return IllegalMove("own-pawn-needs-no-seat")
        if move.pawn != NONE and not state.role(state.turn).flies_others:
            return IllegalMove("cannot-move-others")
        if move.pawn != NONE and state.pawns[move.pawn] != state.here():
            return IllegalMove("dice-pawn-elsewhere")
        return IllegalMove("dice-already-there")

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [] if move.pawn == NONE else [move.pawn]


class ChooseDieToFly(ChooseDie):
    form: ClassVar = PickForm("dice-pay-fly", FACE, region=REGION, pawn=SEAT)

    def __init__(self, seat: i64, region: Region, pawn: i64) -> None:
        self.seat = seat
        self.region = region
        self.pawn = pawn

    def move(self, state: CureState) -> Move:
        return state.book.get(FLY, self.seat, self.region, self.pawn)

    def action(self) -> DieAction:
        return FLY


class Sail(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state):
            state.book.add_each(out, self, seat, terms.neighbours(state.here()))

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToSail(move.seat, move.region)

    def perform(self, state: CureState, move: Move) -> None:
        enter(state, state.turn, move.region, self.tag)

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        return IllegalMove("dice-already-there" if move.region == state.here() else "dice-not-adjacent")


class ChooseDieToSail(ChooseDie):
    form: ClassVar = PickForm("dice-pay-sail", FACE, region=REGION)

    def __init__(self, seat: i64, region: Region) -> None:
        self.seat = seat
        self.region = region

    def move(self, state: CureState) -> Move:
        return state.book.get(SAIL, self.seat, self.region)

    def action(self) -> DieAction:
        return SAIL


class SaveHelicopter(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state) and not has(state.helicopters, seat):
            out.append(state.book.get(self, seat))

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToSave(move.seat)

    def perform(self, state: CureState, move: Move) -> None:
        state.helicopters = adding(state.helicopters, state.turn)
        state.emit(terms.HELICOPTER_SAVED, state.turn)

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        return IllegalMove("dice-helicopter-saved")


class ChooseDieToSave(ChooseDie):
    form: ClassVar = PickForm("dice-pay-save", FACE)

    def action(self) -> DieAction:
        return SAVE


class Lift(Action[CureState]):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if has(state.helicopters, seat):
            occupied = set_of(state.pawns)
            for target in EVERY_REGION:
                state.book.add_each(out, self, seat, without(occupied, target), target)

    def apply(self, state: CureState, move: Move) -> None:
        if move.seat == state.turn:
            state.spare_treats = 0
        state.helicopters = without(state.helicopters, move.seat)
        state.emit(terms.HELICOPTER_USED, move.seat)
        for seat in self.touches(state, move):
            enter(state, seat, move.destination, self.tag)

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [seat for seat, region in enumerate(state.pawns) if region == move.region]

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if not state.helicopters:
            return IllegalMove("dice-no-helicopter")
        return IllegalMove("dice-already-there" if move.region == move.destination else "dice-nobody-there")


FLY: Final = Fly("fly", "fly", optional=True, region=REGION, pawn=SEAT)
SAIL: Final = Sail("sail", "sail", region=REGION)
SAVE: Final = SaveHelicopter("save", "helicopter")
LIFT: Final = Lift("lift", region=REGION, destination=REGION)
