"""A table in memory, for the length of one request."""

import json
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from lazaretto.engine.record import Entry
from lazaretto.engine.saves import MAX_MOVES
from lazaretto.engine.state import State
from lazaretto.games import rules_for
from lazaretto.tables.errors import Conflict, Damaged, Forbidden, NotFound
from lazaretto.tables.metadata import Metadata, Pause, Seat, UndoPoint

MAX_STEPS = MAX_MOVES
"""Some thirty times a long game. Only undo and made-up saves could get there."""


def pack(data: Any) -> bytes:
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 1)


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


def restore(game: str, packed: bytes) -> State:
    try:
        state: State = rules_for(game).restore(unpack(packed))
    except Exception as error:  # Damage can show as any error, and must stay with this table.
        raise Damaged from error
    return state


@lru_cache(maxsize=2048)
def _known(packed: bytes) -> list[State]:
    """Holds the state that this worker packed into these bytes, as reading it back is a tenth of a move."""
    return []


@dataclass
class HistoryStep:
    """A row of the history: the set-up (ply 0), a move, or an undo back to `ply` (no facts)."""

    seq: int
    ply: int
    seat: int | None = None
    move: str | None = None
    facts: list[dict[str, Any]] | None = None
    final: bool = False
    new_turn: bool = False
    request: str | None = None
    state: bytes | None = None


def without_undone(steps: list[HistoryStep]) -> list[HistoryStep]:
    """The steps that no later one has undone."""
    line: list[HistoryStep] = []
    for step in steps:
        last_kept = step.ply if step.facts is None else step.ply - 1
        while line and line[-1].ply > last_kept:
            line.pop()
        if step.facts is not None:
            line.append(step)
    return line


@dataclass
class Table:
    metadata: Metadata
    packed: bytes | None = None
    steps: list[HistoryStep] = field(default_factory=list)
    """The history after `since`."""
    since: int = -1
    shown: dict[tuple[int | None, int], tuple[dict[str, Any], dict[str, Any]]] = field(default_factory=dict)
    """Views and aids already made of this state, by seat and face-up hands."""
    _state: State | None = None

    @property
    def state(self) -> State:
        if self._state is None:
            if self.packed is None:
                raise Conflict("not-started")
            known = _known(self.packed)
            self._state = known[0] if known else restore(self.metadata.game, self.packed)
        return self._state

    def require_member(self, visitor: str) -> None:
        if visitor not in self.metadata.members:
            raise NotFound("no-table")

    def require_owner(self, visitor: str) -> None:
        if visitor != self.metadata.owner:
            raise Forbidden("not-owner")

    def require_playing(self) -> None:
        if self.metadata.status != "playing":
            raise Conflict("not-started" if self.metadata.status == "lobby" else "table-over")

    def require_pawns(self) -> None:
        if self.metadata.options.get("decks_only"):
            raise Conflict("decks-only")

    def require_campaign(self) -> str:
        if self.metadata.campaign is None:
            raise NotFound("no-story")
        return self.metadata.campaign

    def require_seated(self, visitor: str) -> list[int]:
        if held := self.metadata.held_by(visitor):
            return held
        raise Forbidden("not-seated")

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.metadata.seats):
            raise NotFound("no-seat")
        return self.metadata.seats[number]

    def own_seat(self, visitor: str, number: int) -> Seat:
        seat = self.seat(number)
        if visitor not in seat.holders:
            raise Forbidden("not-your-seat")
        return seat

    def begin(self, state: State, facts: list[dict[str, Any]]) -> None:
        """Leave the lobby with the game as it is dealt."""
        self._arrive(HistoryStep(self.metadata.seq, 0, facts=facts, final=True, new_turn=True), state)
        self.metadata.turns = int(not (state.picking() or state.awaits_chance()))  # the set-up is in no turn

    def add(self, entry: Entry, request: str | None = None) -> None:
        metadata = self.metadata
        step = HistoryStep(
            metadata.seq + 1,
            metadata.head.ply + 1,
            entry.seat,
            entry.move,
            entry.facts,
            entry.final,
            entry.new_turn,
            request,
        )
        if entry.new_turn:
            metadata.turns += 1
            metadata.closed_to_bots, metadata.looks = [], []
        self._arrive(step, entry.after)
        if entry.after is not None:
            _known(step.state)[:] = [entry.after]

    def go_back(self, point: UndoPoint, packed: bytes, request: str | None) -> None:
        self._record(HistoryStep(self.metadata.seq + 1, point.ply, request=request))
        self.metadata.head = point
        self.metadata.status, self.metadata.outcome = "playing", None
        self.packed, self._state = packed, None

    def _arrive(self, step: HistoryStep, state: State | None) -> None:
        """`state` is None only in the middle of an imported game."""
        metadata = self.metadata
        self._record(step)
        metadata.head = UndoPoint(seq=step.seq, ply=step.ply, new_turn=step.new_turn)
        if state is not None:
            metadata.head.picking = state.picking()
            self._state = state
            snapshot = state.snapshot()
            self.packed = step.state = pack(snapshot)
            for seat, player in zip(metadata.seats, snapshot["players"], strict=True):
                seat.role = player.get("role")
            metadata.outcome = state.outcome
            metadata.status = "over" if state.outcome else "playing"

    def _record(self, step: HistoryStep) -> None:
        self.steps.append(step)
        self.shown.clear()
        metadata = self.metadata
        metadata.seq = step.seq
        metadata.ask = metadata.refusal = None
        metadata.pause = Pause(holding=self._still_holding(step))

    def _still_holding(self, step: HistoryStep) -> list[int]:
        """A hold outlasts whatever the others play or take back meanwhile."""
        seats = self.metadata.seats
        if step.new_turn:
            return []
        movers = set() if step.seat is None else set(seats[step.seat].holders)
        return [n for n in self.metadata.pause.holding if movers.isdisjoint(seats[n].holders)]
