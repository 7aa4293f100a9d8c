"""What a bot means to play. It decides before it begins, so that people are asked about the whole plan."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from lazaretto.bots.talk.topics import require_topics
from lazaretto.engine.record import find, play
from lazaretto.engine.state import State
from lazaretto.tables.access import hidden_hands
from lazaretto.tables.bot_seats import shared_wins
from lazaretto.tables.play import pacing, playing
from lazaretto.tables.table import Table

Chooser = Callable[[dict[str, Any]], Awaitable[str | None]]

_PASSES = ("end", "continue", "done")
_MOST_MOVES = 40


@dataclass
class BotPlan:
    now: list[str]
    """One move; or all up to the last that somebody must agree to."""
    later: list[str]


@dataclass
class _CompoundMove:
    """A move with its picks."""

    moves: list[str]
    touched: set[int]
    after: State | None
    """None where the bot cannot plan any further."""


class BotPlanner:
    def __init__(self, table: Table, seat: int, choose: Chooser) -> None:
        self._metadata, self._start, self._seat, self._choose = table.metadata, table.state, seat, choose
        self._closed = set(table.metadata.closed_to_bots)
        self._must_be_asked = set(playing.must_be_asked(table.metadata, seat, [seat]))
        self._requests = {table.state: table.metadata.talk.heeded()}  # at each state of the plan
        awaited = table.state.seat()
        self._told = {
            "partners": shared_wins.partners(table.metadata, awaited),
            "only_to_win": seat != awaited and not pacing.time_for_events(table),
        }

    def view(self, state: State) -> dict[str, Any]:
        return (
            state.view(self._seat, hidden_hands.face_up(self._metadata, []))
            | self._told
            | {"requests": self._requests[state]}
        )

    async def plan(self) -> BotPlan | None:
        """None where the bot passes, out of turn."""
        state: State | None = self._start
        awaited = self._seat == self._start.seat()
        moves = self._metadata.pause.plan.copy() if awaited else []
        asked = 1
        if moves:
            return BotPlan(moves[:1], moves[1:])
        while state and len(moves) < _MOST_MOVES and (compound := await self._acceptable_move(state)):
            moves += compound.moves
            if compound.touched & self._must_be_asked:
                asked = len(moves)
            state = compound.after if awaited and self._must_be_asked else None
        return BotPlan(moves[:asked], moves[asked:]) if moves else None

    async def _acceptable_move(self, state: State) -> _CompoundMove | None:
        """A move whose picks would lead to somebody who has refused is not begun."""
        dropped: set[str] = set()
        while compound := await self._compound_move(state, dropped):
            if compound.touched.isdisjoint(self._closed) or compound.moves[0] in dropped:
                break
            dropped.add(compound.moves[0])
        return compound

    async def _compound_move(self, state: State, dropped: set[str]) -> _CompoundMove | None:
        seat = self._seat
        allowed = [
            move.text
            for move in state.moves(seat)
            if move.text not in dropped and self._closed.isdisjoint(state.consent(move))
        ]
        compound = _CompoundMove([], set(), None)
        while move := await self._move(state, allowed):
            compound.moves.append(move)
            compound.touched.update(state.consent(find(state, move, seat)))
            entry = play(state, move, seat)
            assert entry.after is not None
            requests = self._requests[state]
            self._requests[entry.after] = requests and require_topics(state).standing(requests, state, entry)
            state = entry.after
            if (
                entry.final
                or state.awaits_chance()
                or entry.new_turn
                or move in ("end", "continue")
                or state.seat() != seat
            ):
                return compound
            if not state.picking():
                compound.after = state
                return compound
            allowed = []
        return None

    async def _move(self, state: State, allowed: list[str]) -> str | None:
        """One of `allowed`. A seat that the game waits for must move, with any move if none is allowed."""
        awaited = self._seat == state.seat()
        moves = allowed or [move.text for move in state.moves(self._seat) if awaited]
        if not moves:
            return None
        move = await self._choose(self.view(state) | {"moves": moves})
        if move in moves:
            return move
        return next((move for move in moves if move in _PASSES), moves[0]) if awaited else None
