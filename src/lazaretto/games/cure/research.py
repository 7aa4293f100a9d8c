"""Samples, gifts and cure rolls."""

from typing import ClassVar, Final

from mypy_extensions import i64

from lazaretto.engine.bits import adding, has, minus, union
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.picks import PickForm
from lazaretto.engine.pieces import NO_COLOURS, NONE, Colour, Colours
from lazaretto.games.cure import random_draws, terms, windows
from lazaretto.games.cure.dice import ChooseDie, ChooseDieForColour, DieAction, TurnAction
from lazaretto.games.cure.state import CURES, GIVEN, TRIED, UNROLLED, CureState
from lazaretto.games.cure.tally import SeatTally, amount, apart_from, less, plus, together
from lazaretto.games.cure.terms import (
    ALL_COLOURS,
    BAG,
    CENTRE,
    COLOUR,
    COLOUR_IDS,
    EVERY_COLOUR,
    FACE,
    NO_OWNERS,
)
from lazaretto.games.cure.treatment import none_there


def hand_over(state: CureState, giver: i64, receiver: i64, colour: Colour, owners: SeatTally) -> None:
    state.hold(giver, colour, apart_from(state.held(giver, colour), owners))
    state.hold(receiver, colour, together(state.held(receiver, colour), owners))
    state.emit(terms.SAMPLES_GIVEN, giver, receiver, colour, owners)


def cure_total(state: CureState) -> i64:
    total = state.role(state.turn).cure_bonus
    for pips in range(1, 7):
        total += pips * amount(state.cure_roll, pips)
    return total


def resolve_cure_roll(state: CureState) -> bool:
    """Cures the colour if the roll is enough."""
    total = cure_total(state)
    state.emit(terms.CURE_ROLLED, state.turn, state.cure_colour, state.cure_roll, total)
    if total >= state.box.cure_target:
        cure(state, state.cure_colour)
    return total >= state.box.cure_target


def cure(state: CureState, colour: Colour) -> None:
    state.cured = adding(state.cured, colour)
    state.add(BAG, colour, -1)  # one of the samples marks the cure
    for seat in range(state.seats):
        state.add(BAG, colour, state.sample_count(seat, colour))
        state.hold(seat, colour, NO_OWNERS)
    state.emit(terms.CURED, state.turn, colour)
    if state.at(CENTRE, colour):
        state.move_dice(colour, CENTRE, BAG, state.at(CENTRE, colour))
    if state.cured == ALL_COLOURS:
        state.finish("won")


def _lacks_samples(state: CureState, colour: Colour) -> IllegalMove | None:
    if colour == NONE:
        return None if state.sample_colours(state.turn) else IllegalMove("dice-no-samples")
    if state.is_cured(colour):
        return IllegalMove("already-cured", colour=COLOUR_IDS[colour])
    if not state.held(state.turn, colour):
        return IllegalMove("dice-no-such-sample", colour=COLOUR_IDS[colour])
    return None


class Sample(DieAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if self.payable(state):
            state.book.add_each(out, self, seat, minus(state.colours_in(CENTRE), state.cured))

    def payment(self, move: Move) -> ChooseDie:
        return ChooseDieToSample(move.seat, move.colour)

    def perform(self, state: CureState, move: Move) -> None:
        state.add(CENTRE, move.colour, -1)
        state.hold(state.turn, move.colour, plus(state.held(state.turn, move.colour), state.turn))
        state.emit(terms.SAMPLE_TAKEN, state.turn, move.colour)

    def objection(self, state: CureState, move: Move) -> IllegalMove:
        if move.colour != NONE and state.is_cured(move.colour):
            return IllegalMove("already-cured", colour=COLOUR_IDS[move.colour])
        if move.colour == NONE and state.places[CENTRE]:
            return IllegalMove("dice-centre-cured")
        return none_there(CENTRE, move.colour)


class ChooseDieToSample(ChooseDieForColour):
    form: ClassVar = PickForm("dice-pay-sample", FACE, colour=COLOUR)

    def action(self) -> DieAction:
        return SAMPLE


class Unlock(TurnAction):
    def _locking(self, state: CureState, holder: i64) -> Colours:
        """The colours of that seat's samples which lock a die of the current player's."""
        colours = NO_COLOURS
        for colour in EVERY_COLOUR:
            if amount(state.held(holder, colour), state.turn):
                colours = adding(colours, colour)
        return colours

    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if state.stage != UNROLLED:
            return
        colours = self._locking(state, seat)
        if not colours:
            for holder in range(state.seats):
                colours = union(colours, self._locking(state, holder))
        state.book.add_each(out, self, seat, colours)

    def _holder(self, state: CureState, colour: Colour) -> i64:
        holder = state.turn
        while not has(self._locking(state, holder), colour):
            holder = (holder + 1) % state.seats
        return holder

    def apply(self, state: CureState, move: Move) -> None:
        holder = self._holder(state, move.colour)
        state.hold(holder, move.colour, less(state.held(holder, move.colour), move.seat))
        state.add(CENTRE, move.colour, 1)
        state.emit(terms.SAMPLE_RETURNED, move.seat, move.colour, holder)

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [self._holder(state, move.colour)]

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if state.stage != UNROLLED or state.must_roll():
            return IllegalMove("dice-unlock-not-needed")
        return IllegalMove("dice-unlock-colour")


class Give(TurnAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        colours = state.sample_colours(seat)
        if not colours or state.stage >= GIVEN:
            return
        anywhere = state.role(seat).gives_anywhere
        for other in range(state.seats):
            if other != seat and (anywhere or state.pawns[other] == state.here()):
                state.book.add_each(out, self, seat, colours, other)

    def apply(self, state: CureState, move: Move) -> None:
        state.end_dice(GIVEN)
        hand_over(state, move.seat, move.pawn, move.colour, state.held(move.seat, move.colour))

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [move.pawn]

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if state.must_roll():
            return IllegalMove("dice-roll-first")
        if state.stage >= GIVEN:
            return IllegalMove("once-a-turn" if state.stage == GIVEN else "dice-give-too-late")
        return _lacks_samples(state, move.colour) or IllegalMove(
            "share-with-self" if move.pawn == move.seat else "dice-give-apart"
        )


class Cure(TurnAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if state.stage < TRIED:
            state.book.add_each(out, self, seat, state.sample_colours(seat))

    def apply(self, state: CureState, move: Move) -> None:
        state.end_dice(TRIED)
        state.cure_colour = move.colour
        rng = random_draws.stream(state, CURES)
        for _ in range(state.sample_count(move.seat, move.colour)):
            state.cure_roll = plus(state.cure_roll, random_draws.roll_pips(state, move.colour, rng))
        if not resolve_cure_roll(state):
            state.push(windows.AfterFailedCure())

    def refusal(self, state: CureState, move: Move) -> IllegalMove:
        if state.must_roll():
            return IllegalMove("dice-roll-first")
        if state.stage >= TRIED:
            return IllegalMove("once-a-turn")
        return _lacks_samples(state, move.colour) or IllegalMove("dice-no-samples")


SAMPLE: Final = Sample("sample", "sample", colour=COLOUR)
UNLOCK: Final = Unlock("unlock", colour=COLOUR)
GIVE: Final = Give("give", colour=COLOUR, pawn=SEAT)
CURE: Final = Cure("cure", colour=COLOUR)
