"""Samples, gifts and cure rolls."""

from typing import Final

from mypy_extensions import i64

from lazaretto.engine.bits import has, only
from lazaretto.engine.domains import SEAT
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cure import random_draws, terms, windows
from lazaretto.games.cure.dice import DieAction, TurnAction
from lazaretto.games.cure.state import CURES, GIVEN, TRIED, UNROLLED, CureState
from lazaretto.games.cure.tally import amount, kinds, one
from lazaretto.games.cure.terms import ALL_COLOURS, BAG, CENTRE, COLOUR, COLOUR_IDS, CURE_TARGET
from lazaretto.games.cure.treatment import none_there


def hand_over(state: CureState, giver: i64, receiver: i64, colour: i64, owners: i64) -> None:
    state.hold(giver, colour, state.held(giver, colour) - owners)
    state.hold(receiver, colour, state.held(receiver, colour) + owners)
    state.emit(terms.SAMPLES_GIVEN, giver, receiver, colour, owners)


def cure_total(state: CureState) -> i64:
    total = state.role(state.turn).cure_bonus
    for pips in range(1, 7):
        total += pips * amount(state.cure_roll, pips)
    return total


def judge_cure_roll(state: CureState) -> bool:
    """Cures the colour if the roll is enough."""
    total = cure_total(state)
    state.emit(terms.CURE_ROLLED, state.turn, state.cure_colour, state.cure_roll, total)
    if total >= CURE_TARGET:
        cure(state, state.cure_colour)
    return total >= CURE_TARGET


def cure(state: CureState, colour: i64) -> None:
    state.cured |= only(colour)
    state.add(BAG, colour, -1)  # one of the samples marks the cure
    for seat in range(state.seats):
        state.add(BAG, colour, state.sample_count(seat, colour))
        state.hold(seat, colour, 0)
    state.emit(terms.CURED, state.turn, colour)
    if state.at(CENTRE, colour):
        state.carry(colour, CENTRE, BAG, state.at(CENTRE, colour))
    if state.cured == ALL_COLOURS:
        state.finish("won")


def _lacks_samples(state: CureState, colour: i64) -> IllegalMove | None:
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
            state.book.add_each(out, self, seat, kinds(state.places[CENTRE]) & ~state.cured)

    def perform(self, state: CureState, a: i64, b: i64) -> None:
        state.add(CENTRE, a, -1)
        state.hold(state.turn, a, state.held(state.turn, a) + one(state.turn))
        state.emit(terms.SAMPLE_TAKEN, state.turn, a)

    def objection(self, state: CureState, a: i64, b: i64) -> IllegalMove:
        if a != NONE and state.is_cured(a):
            return IllegalMove("already-cured", colour=COLOUR_IDS[a])
        if a == NONE and state.places[CENTRE]:
            return IllegalMove("dice-centre-cured")
        return none_there(CENTRE, a)


class Unlock(TurnAction):
    def _locking(self, state: CureState, holder: i64) -> i64:
        """The colours of that seat's samples which lock a die of the current player's."""
        mask: i64 = 0
        for colour in range(4):
            if amount(state.held(holder, colour), state.turn):
                mask |= 1 << colour
        return mask

    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if state.stage != UNROLLED:
            return
        colours = self._locking(state, seat)
        if not colours:
            for holder in range(state.seats):
                colours |= self._locking(state, holder)
        state.book.add_each(out, self, seat, colours)

    def _holder(self, state: CureState, colour: i64) -> i64:
        holder = state.turn
        while not has(self._locking(state, holder), colour):
            holder = (holder + 1) % state.seats
        return holder

    def apply(self, state: CureState, move: Move) -> None:
        holder = self._holder(state, move.a)
        state.hold(holder, move.a, state.held(holder, move.a) - one(move.seat))
        state.add(CENTRE, move.a, 1)
        state.emit(terms.SAMPLE_RETURNED, move.seat, move.a, holder)

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [self._holder(state, move.a)]

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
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
        hand_over(state, move.seat, move.b, move.a, state.held(move.seat, move.a))

    def touches(self, state: CureState, move: Move) -> list[int]:
        return [move.b]

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if state.must_roll():
            return IllegalMove("dice-roll-first")
        if state.stage >= GIVEN:
            return IllegalMove("once-a-turn" if state.stage == GIVEN else "dice-give-too-late")
        return _lacks_samples(state, a) or IllegalMove("share-with-self" if b == seat else "dice-give-apart")


class Cure(TurnAction):
    def offer(self, state: CureState, seat: i64, out: list[Move]) -> None:
        if state.stage < TRIED:
            state.book.add_each(out, self, seat, state.sample_colours(seat))

    def apply(self, state: CureState, move: Move) -> None:
        state.end_dice(TRIED)
        state.cure_colour = move.a
        rng = random_draws.stream(state, CURES)
        for _ in range(state.sample_count(move.seat, move.a)):
            state.cure_roll += one(random_draws.roll_pips(state, move.a, rng))
        if not judge_cure_roll(state):
            state.push(windows.AFTER_FAILED_CURE)

    def refusal(self, state: CureState, seat: i64, a: i64, b: i64) -> IllegalMove:
        if state.must_roll():
            return IllegalMove("dice-roll-first")
        if state.stage >= TRIED:
            return IllegalMove("once-a-turn")
        return _lacks_samples(state, a) or IllegalMove("dice-no-samples")


SAMPLE: Final = Sample("sample", "sample", COLOUR)
UNLOCK: Final = Unlock("unlock", COLOUR)
GIVE: Final = Give("give", COLOUR, SEAT)
CURE: Final = Cure("cure", COLOUR)
