"""Finds the moves that win, or cure, within the turn. Unlike the search, it leaves out nothing that could."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.cities.aims import Aim
from lazaretto.bots.native.evaluator import Evaluator, closes, hash_step, listed
from lazaretto.bots.native.feature_batch import hash_combine
from lazaretto.engine.bits import has, without
from lazaretto.engine.domains import TAG
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.state import CityState

_PLAY: Final = TAG.of("play")
_MANY: Final = 15  # events


class Solver:
    """Searches in depth, for the line with the fewest events and then the fewest actions.

    Only `seats` play events, and the `barred` moves are never made. Nothing new may be shown on the way.
    """

    def __init__(self, evaluator: Evaluator[Any], aim: Aim[Any], seats: i64, barred: list[Move]) -> None:
        self.evaluator = evaluator
        self.aim = aim
        self.seats = seats
        self.barred = barred
        self.positions: i64 = 0
        self._most: i64 = evaluator.patience if aim.colour == NONE else evaluator.patience // 10
        self._line: list[Move] = []
        self._failed: dict[int, int] = {}  # with how many actions to spend
        self._spare: list[CityState] = []
        self._kept: i64 = 0  # actions that the line must leave

    def solve(self, state: CityState) -> list[Move]:
        """The moves, or none."""
        most: i64 = state.actions if state.picking() else self.aim.spare(state, self.seats)
        if most < 0:
            return []
        plays: i64 = self.aim.plays(state, self.seats) + (1 if state.picking() else 0)
        for events in [0, 1, 2, _MANY][: plays + 1]:
            self._kept = most
            while self._kept >= 0:
                if self._from(state, events, True):
                    self._line.reverse()
                    return self._line
                self._kept -= 1
        return []

    def _from(self, state: CityState, events: i64, fresh: bool) -> bool:
        aim, seats = self.aim, self.seats if events else 0
        picking = state.picking()
        if (not picking or aim.measures(state)) and aim.spare(state, seats, fresh) < self._kept:
            return False
        key = self._key(state, events * 2 + (1 if fresh else 0))
        budget: i64 = state.actions - self._kept
        if self._failed.get(key, -99) >= budget:
            return False
        self._failed[key] = budget
        after = self._spare.pop() if self._spare else state.copy()
        for move in self._moves(state, picking):
            playing = move.action.tag == _PLAY
            if playing and not has(seats, move.seat):
                continue
            if closes(move) or listed(move, self.barred) or not aim.worth_trying(state, move, fresh):
                continue
            if self.positions >= self._most:
                return False
            self.positions += 1
            after = state.copy_over(after)
            after.apply(move)
            if after.reveals != state.reveals or after.turns != state.turns:
                continue
            if aim.met(after):
                found = after.actions >= self._kept or self._kept == 0
            else:
                left = events - 1 if playing else events
                found = after.outcome is None and self._from(
                    after, left, fresh and after.actions >= state.actions
                )
            if found:
                self._line.append(move)
                return True
        self._spare.append(after)
        return False

    def _moves(self, state: CityState, picking: bool) -> list[Move]:
        moves = state.moves(state.seat())
        if picking:
            return moves if self.aim.matters(state, state.top()) else self._any_one(moves)
        others = without(self.seats, state.seat())
        for seat in range(state.seats):
            if has(others, seat):
                moves += state.moves(seat)
        # Events come as early as they can, since the others are asked for theirs as a turn starts.
        plays = [move for move in moves if move.action.tag == _PLAY]
        return plays + [move for move in moves if move.action.tag != _PLAY] if plays else moves

    def _any_one(self, moves: list[Move]) -> list[Move]:
        return [move for move in moves if not listed(move, self.barred)][:1]

    def _key(self, state: CityState, more: i64) -> i64:
        key = hash_combine(self.evaluator.key(state), more)
        step = state.stack
        while step is not None and step.kind != "actions":
            key = hash_step(key, step)
            step = step.below
        return key
