"""A whole game: its states and moves so far, with undo."""

from __future__ import annotations

from typing import Any

from lazaretto.engine import notation, saves
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State


class Entry:
    """One move made. Never changed. A loaded save lacks `after` where neither undo nor replay needs it."""

    def __init__(
        self, move: str, seat: int, facts: list[Fact], after: State | None, final: bool, new_turn: bool
    ) -> None:
        self.move = move
        self.seat = seat
        self.facts = facts
        self.after = after
        self.final = final  # undo cannot pass it
        self.new_turn = new_turn  # `after` starts a turn


def find(state: State, move: Move | str, seat: int | None = None) -> Move:
    """The legal move that is meant (of that seat, if one is given), or IllegalMove."""
    if isinstance(move, Move):
        text = move.text
        seat = move.seat if seat is None else seat
    else:
        text = move
    if seat is not None and not 0 <= seat < state.seats:
        raise IllegalMove("no-such-seat", seat=seat, last=state.seats - 1)
    legal = state.all_moves() if seat is None else state.moves(seat)
    for one in legal:
        if one.text == text:
            return one
    return notation.interpret(state, text, seat, legal)


def play(state: State, move: Move | str, seat: int | None = None) -> Entry:
    """Makes a checked move on a copy, so `state` stays as it is."""
    chosen = find(state, move, seat)
    facts: list[Fact] = []
    after = state.copy()
    after.facts = facts
    after.apply(chosen)
    after.facts = None
    final = after.reveals != state.reveals or (after.outcome is not None and not state.asks)
    return Entry(chosen.text, chosen.seat, facts, after, final, after.turns != state.turns)


class Record:
    def __init__(self, start: State, opening: list[Fact] | None = None) -> None:
        self.start = start
        self.opening: list[Fact] = opening or []  # the facts of the set-up
        self.entries: list[Entry] = []
        self.state = start
        self.seats: list[dict[str, str]] = []  # each one's `name` and `bot`, in a game from a table

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        if entry.after is not None:
            self.state = entry.after

    def play(self, move: Move | str, seat: int | None = None) -> Entry:
        entry = play(self.state, move, seat)
        self.add(entry)
        return entry

    def undo(self) -> None:
        if not self.entries:
            raise IllegalMove("nothing-to-undo")
        if self.state.outcome is not None and not self.state.asks:  # a card mistyped may have ended it
            raise IllegalMove("game-over")
        before = self.entries[-2].after if len(self.entries) > 1 else self.start
        if self.entries[-1].final or before is None:
            raise IllegalMove("undo-past-reveal")
        self.entries.pop()
        self.state = before

    def copy(self) -> Record:
        twin = Record(self.start, self.opening)
        twin.entries = self.entries.copy()
        twin.state = self.state
        twin.seats = self.seats
        return twin

    def to_data(self) -> dict[str, Any]:
        return saves.write(self)
