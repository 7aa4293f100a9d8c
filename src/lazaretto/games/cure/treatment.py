"""The actions that clear infection dice: treat, release, contain and bank."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick, PickForm
from lazaretto.engine.pieces import NO_COLOUR, NONE, Colour, Face, Place
from lazaretto.games.cure.dice import ChooseDie, ChooseDieForColour, DieAction
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.terms import BAG, CDC, CENTRE, COLOUR, COLOUR_IDS, FACE, FACE_IDS, SOURCE

# How many treats each face pays for
TREATS: Final[list[int]] = [int(face[-1]) if face[-1].isdigit() else 1 for face in FACE_IDS]
_FROM_REGION: Final = 0
_FROM_CENTRE: Final = 1
_MOST_CONTAINED: Final = 3


def none_there(place: Place, colour: Colour) -> IllegalMove:
    where = "centre" if place == CENTRE else "region"
    if colour == NONE:
        return IllegalMove(f"dice-empty-{where}")
    return IllegalMove(f"dice-none-in-{where}", colour=COLOUR_IDS[colour])


class Treat(DieAction):
    """From the pawn's region to the centre."""

    def origin(self, state: CureState) -> Place:
        return state.here()

    def payable(self, state: CureState) -> bool:
        return state.spare_treats > 0 or super().payable(state)

    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state):
            state.book.add_each(out, self, seat, state.colours_in(self.origin(state)))

    def apply(self, state: CureState, move: Move) -> None:
        if state.spare_treats > 0:
            state.spare_treats -= 1
            self.perform(state, move)
        else:
            super().apply(state, move)

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToTreat(move.seat, move.colour)

    def pay(self, state: CureState, face: Face) -> None:
        super().pay(state, face)
        state.spare_treats = TREATS[face] - 1

    def perform(self, state: CureState, move: Move) -> None:
        origin = self.origin(state)
        count: i64 = state.at(origin, move.colour) if state.is_cured(move.colour) else 1
        state.move_dice(move.colour, origin, BAG if origin == CENTRE else CENTRE, count)

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        return none_there(self.origin(state), move.colour)


class ChooseDieToTreat(ChooseDieForColour):
    form: ClassVar = PickForm("dice-pay-treat", FACE, colour=COLOUR)

    def action(self) -> DieAction:
        return TREAT


class Release(Treat):
    """From the centre to the bag."""

    def origin(self, state: CureState) -> Place:
        return CENTRE

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToRelease(move.seat, move.colour)


class ChooseDieToRelease(ChooseDieForColour):
    form: ClassVar = PickForm("dice-pay-release", FACE, colour=COLOUR)

    def action(self) -> DieAction:
        return RELEASE


class ClearCentre(Pick[CureState, Colour]):
    """Sends a die from the centre to the bag, and then up to `left` in all."""

    def __init__(self, seat: i64, left: i64) -> None:
        self.seat = seat
        self.left = left

    def next_die(self) -> "ClearCentre":
        raise NotImplementedError

    def options(self, state: CureState) -> list[Colour]:
        return members(state.colours_in(CENTRE))

    def picked(self, state: CureState, colour: Colour) -> None:
        state.move_dice(colour, CENTRE, BAG, 1)
        if self.left > 1:
            state.push(self.next_die())


class Contain(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if state.places[CENTRE] and self.payable(state):
            out.append(state.book.get(self, seat))

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToContain(move.seat)

    def perform(self, state: CureState, move: Move) -> None:
        state.push(ContainDice(state.turn, _MOST_CONTAINED))

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        return none_there(CENTRE, NO_COLOUR)


class ChooseDieToContain(ChooseDie):
    form: ClassVar = PickForm("dice-pay-contain", FACE)

    def action(self) -> DieAction:
        return CONTAIN


class ContainDice(ClearCentre):
    form: ClassVar = PickForm("dice-contain", COLOUR, left=COUNT)

    def may_stop(self, state: CureState) -> bool:
        return self.left < _MOST_CONTAINED

    def next_die(self) -> ClearCentre:
        return ContainDice(self.seat, self.left - 1)


class Bank(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state):
            state.book.add_each(out, self, seat, state.colours_in(state.here()), _FROM_REGION)
            state.book.add_each(out, self, seat, state.colours_in(CENTRE), _FROM_CENTRE)

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToBank(move.seat, move.colour, move.source)

    def perform(self, state: CureState, move: Move) -> None:
        state.move_dice(move.colour, CENTRE if move.source == _FROM_CENTRE else state.here(), CDC, 1)

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        return none_there(CENTRE if move.source == _FROM_CENTRE else state.here(), move.colour)


class ChooseDieToBank(ChooseDie):
    form: ClassVar = PickForm("dice-pay-bank", FACE, colour=COLOUR, source=SOURCE)

    def __init__(self, seat: i64, colour: Colour, source: i64) -> None:
        self.seat = seat
        self.colour = colour
        self.source = source

    def move(self, state: CureState) -> Move:
        return state.book.get(BANK, self.seat, self.colour, self.source)

    def action(self) -> DieAction:
        return BANK


TREAT: Final = Treat("treat", "treat", colour=COLOUR)
RELEASE: Final = Release("release", "treat", colour=COLOUR)
CONTAIN: Final = Contain("contain", "contain")
BANK: Final = Bank("bank", "cross", colour=COLOUR, source=SOURCE)
