"""The actions that clear infection dice: treat, release, contain and bank."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import members
from lazaretto.engine.domains import COUNT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import Pick
from lazaretto.engine.pieces import NONE
from lazaretto.engine.steps import Frame
from lazaretto.games.cure.dice import DieAction
from lazaretto.games.cure.state import CureState
from lazaretto.games.cure.tally import kinds
from lazaretto.games.cure.terms import BAG, CDC, CENTRE, COLOUR, COLOUR_IDS, FACE_IDS, SOURCE

# How many treats each face pays for
TREATS: Final[list[int]] = [int(face[-1]) if face[-1].isdigit() else 1 for face in FACE_IDS]
_FROM_REGION: Final = 0
_FROM_CENTRE: Final = 1


def none_there(place: i64, colour: i64) -> IllegalMove:
    where = "centre" if place == CENTRE else "region"
    if colour == NONE:
        return IllegalMove(f"dice-empty-{where}")
    return IllegalMove(f"dice-none-in-{where}", colour=COLOUR_IDS[colour])


class Treat(DieAction):
    """From the pawn's region to the centre."""

    def origin(self, state: CureState) -> i64:
        return state.here()

    def payable(self, state: CureState) -> bool:
        return state.spare_treats > 0 or super().payable(state)

    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state):
            state.book.add_each(out, self, seat, kinds(state.places[self.origin(state)]))

    def apply(self, state: CureState, move: Move) -> None:
        if state.spare_treats > 0:
            state.spare_treats -= 1
            self.perform(state, move.a, move.b)
        else:
            super().apply(state, move)

    def pay(self, state: CureState, face: i64) -> None:
        super().pay(state, face)
        state.spare_treats = TREATS[face] - 1

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        origin = self.origin(state)
        count: i64 = state.at(origin, a) if state.is_cured(a) else 1
        state.carry(a, origin, BAG if origin == CENTRE else CENTRE, count)

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        return none_there(self.origin(state), a)


class Release(Treat):
    """From the centre to the bag."""

    def origin(self, state: CureState) -> i64:
        return CENTRE


class Clearing(Pick[CureState]):
    """Sends from one to `most` dice from the centre to the bag."""

    def __init__(self, name: str, most: i64) -> None:
        super().__init__(name, COLOUR, {"left": COUNT})
        self.most = most

    def options(self, state: CureState, frame: Frame) -> list[int]:
        return members(kinds(state.places[CENTRE]))

    def may_stop(self, state: CureState, frame: Frame) -> bool:
        return frame.a < self.most

    def picked(self, state: CureState, frame: Frame, option: i64) -> None:
        state.carry(option, CENTRE, BAG, 1)
        if frame.a > 1:
            state.push(self, frame.seat, frame.a - 1)


class Contain(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if state.places[CENTRE] and self.payable(state):
            out.append(state.book.get(self, seat))

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        state.push(CONTAINING, state.turn, CONTAINING.most)

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        return none_there(CENTRE, NONE)


class Bank(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state):
            state.book.add_each(out, self, seat, kinds(state.places[state.here()]), _FROM_REGION)
            state.book.add_each(out, self, seat, kinds(state.places[CENTRE]), _FROM_CENTRE)

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        state.carry(a, CENTRE if b == _FROM_CENTRE else state.here(), CDC, 1)

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        return none_there(CENTRE if b == _FROM_CENTRE else state.here(), a)


TREAT: Final = Treat("treat", "treat", COLOUR)
RELEASE: Final = Release("release", "treat", COLOUR)
CONTAINING: Final = Clearing("dice-contain", 3)
CONTAIN: Final = Contain("contain", "contain")
BANK: Final = Bank("bank", "cross", COLOUR, SOURCE)
