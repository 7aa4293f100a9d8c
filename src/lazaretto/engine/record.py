"""A whole game: its states and moves so far, with undo."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from lazaretto.engine import notation, saves, validation
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import Fact
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

if TYPE_CHECKING:
    from lazaretto.engine.rules import Rules


@mypyc_attr(acyclic=True)
class Entry:
    """One move made. A loaded save lacks `after` where neither undo nor replay needs it.

    Most entries are never looked at again, so `facts` and `after` may be left until they are.
    """

    def __init__(
        self, move: str, seat: int, facts: list[Fact], after: State | None, final: bool, new_turn: bool
    ) -> None:
        self.move = move
        self.seat = seat
        self.final = final  # undo cannot pass it
        self.new_turn = new_turn  # `after` starts a turn
        self._facts = facts
        self._after = after
        self._before: State | None = None  # where the move can be made again, for its facts
        self._packed: tuple[Rules[Any], dict[str, Any]] | None = None  # the snapshot of `after`

    @property
    def facts(self) -> list[Fact]:
        before = self._before
        if before is not None:
            self._facts, self._before = play(before, self.move, self.seat)._facts, None
        return self._facts

    @property
    def after(self) -> State | None:
        packed = self._packed
        if packed is not None:
            self._after, self._packed = packed[0].restore(packed[1]), None
        return self._after

    @after.setter
    def after(self, state: State | None) -> None:
        self._after, self._packed = state, None

    def hand_over_facts(self, before: State) -> list[Fact]:
        """For a caller who may change them."""
        facts, self._facts, self._before = self._facts, _NO_FACTS, before
        return facts

    def pack(self, rules: Rules[Any], snapshot: dict[str, Any]) -> None:
        self._packed = rules, snapshot

    def snapshot(self) -> dict[str, Any] | None:
        if self._packed is not None:
            return self._packed[1].copy()
        return None if self._after is None else self._after.snapshot()


_NO_FACTS: Final[list[Fact]] = []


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
    return _make(state, find(state, move, seat))


def _make(state: State, chosen: Move) -> Entry:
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
        self._opening: list[Fact] = opening or []
        self._blank: State | None = None  # where the set-up can be made again, for its facts
        self.entries: list[Entry] = []
        self.state = start
        self.seats: list[dict[str, str]] = []  # each one's `name` and `bot`, in a game from a table
        self._listed: State | None = None  # the state whose moves were last listed
        self._legal: list[Move] = []

    @property
    def opening(self) -> list[Fact]:
        """The facts of the set-up."""
        blank = self._blank
        if blank is not None:
            state = blank.copy()
            facts: list[Fact] = []
            state.facts = facts
            state.begin(self.start.seed)
            self._opening, self._blank = facts, None
        return self._opening

    def moves(self) -> list[Move]:
        """Every seat's. They are remembered, so that playing one need not list them again."""
        self._legal, self._listed = self.state.all_moves(), self.state
        return self._legal.copy()

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        after = entry.after
        if after is not None:
            self.state = after

    def play(self, move: Move | str, seat: int | None = None) -> Entry:
        chosen = self._as_listed(move) if seat is None and self._listed is self.state else None
        entry = _make(self.state, find(self.state, move, seat) if chosen is None else chosen)
        self.add(entry)
        return entry

    def play_for_facts(self, move: object) -> list[Fact]:
        """`play`, for a user: the move may be anything, and the facts are theirs to keep."""
        if not isinstance(move, (Move, str)):
            raise IllegalMove("not-a-move", value=validation.brief(move))
        before = self.state
        return self.play(move, None).hand_over_facts(before)

    def _as_listed(self, move: Move | str) -> Move | None:
        for one in self._legal:
            if one is move:
                return one
        return None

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
        twin = Record(self.start, self._opening)
        twin._blank = self._blank
        twin.entries = self.entries.copy()
        twin.state = self.state
        twin.seats = self.seats
        return twin

    def to_data(self) -> dict[str, Any]:
        return saves.write(self)


def dealt(blank: State, seed: int) -> Record:
    """A new game from `Rules.blank`."""
    state = blank.copy()
    state.begin(seed)
    record = Record(state)
    record._blank = blank
    return record
