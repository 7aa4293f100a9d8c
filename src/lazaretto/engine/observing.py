"""Writes what a seat sees as a row of numbers, for learning agents, without making its view.

Each entry is named by a path into the view: `a.b` is a number, a flag or a list's length; `a.b=word` counts a
word; `a.b#0=word` gives its place. A game's `observer.py` makes its Observer, in `observer(state, root)`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64

from lazaretto.engine.bits import lowest
from lazaretto.engine.domains import MAX_SEATS
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.engine.state import State
from lazaretto.engine.steps import Step

S = TypeVar("S", bound=State)
LARGEST: Final = 255  # of an entry, which is a byte
_INDEX: Final = 0x7FFFFFFF  # This mask changes nothing, but spares compiled code its checks of range.
SEAT_WORDS: Final = [str(seat) for seat in range(MAX_SEATS)]


class ViewPath:
    """A place in a view, with the numbers of the entries at it and under it; NONE for one not observed."""

    def __init__(self) -> None:
        self.entry: i64 = NONE
        self.words: dict[str, int] = {}
        self.parts: dict[str, ViewPath] = {}
        self.places: dict[int, ViewPath] = {}

    def at(self, path: str) -> ViewPath:
        found = self
        for key in path.split("."):
            found = found.parts.get(key, NOWHERE)
        return found

    def of_words(self, words: Sequence[str]) -> list[i64]:
        """The entries `PATH=WORD`."""
        return [self.words.get(word, NONE) for word in words]

    def of_keys(self, keys: Sequence[str], inner: str = "") -> list[i64]:
        """The entries `PATH.KEY`, or `PATH.KEY.INNER`."""
        return [self.at(f"{key}.{inner}" if inner else key).entry for key in keys]

    def items(self) -> list[ViewPath]:
        """Those of a list, as far as the last that is observed."""
        last = max([int(key) for key in self.parts], default=-1)
        return [self.at(str(place)) for place in range(last + 1)]


NOWHERE: Final = ViewPath()


def paths_of(names: Sequence[str]) -> ViewPath:
    """The root of an observation with these entries."""
    root = ViewPath()
    for entry, name in enumerate(names):
        path, _, word = name.partition("=")
        path, _, place = path.partition("#")
        found = root
        for key in path.split("."):
            found = found.parts.setdefault(key, ViewPath())
        if place:
            found = found.places.setdefault(int(place), ViewPath())
        if word:
            found.words[word] = entry
        else:
            found.entry = entry
    return root


class ObservationRow:
    """One of the rows in `cells`, which begin as zeros."""

    def __init__(self, cells: bytearray) -> None:
        self.cells = cells
        self.start: i64 = 0

    def put(self, entry: i64, value: i64) -> None:
        if entry >= 0 and value > 0:
            self.cells[(self.start + entry) & _INDEX] = (value if value < LARGEST else LARGEST) & 0xFF

    def count(self, entry: i64) -> None:
        if entry >= 0:
            self.put(entry, i64(self.cells[self.start + entry]) + 1)

    def mark(self, entries: list[i64], member: i64) -> None:
        if member != NONE:
            self.put(entries[member], 1)

    # These loops write most of a row, so each sets its cells itself.

    def mark_set(self, entries: list[i64], members: i64) -> None:
        cells, start = self.cells, self.start
        while members:
            entry = entries[lowest(members)]
            if entry >= 0:
                cells[(start + entry) & _INDEX] = 1
            members &= members - 1

    def mark_entries(self, entries: list[i64]) -> None:
        cells, start = self.cells, self.start
        for entry in entries:
            if entry >= 0:
                cells[(start + entry) & _INDEX] = 1

    def count_pile(self, entries: list[i64], cards: bytes) -> None:
        cells, start = self.cells, self.start
        for place in range(i64(len(cards))):
            entry = entries[i64(cards[place & _INDEX])]
            if entry >= 0:
                cell = (start + entry) & _INDEX
                cells[cell] = (i64(cells[cell]) + 1) & 0xFF  # `+=` would make objects.

    def word(self, path: ViewPath, word: str | None) -> None:
        if word is not None:
            self.count(path.words.get(word, NONE))

    def data(self, path: ViewPath, value: object) -> None:
        """Any part of a view. It is the slow way, for what is small or rare."""
        if isinstance(value, str):
            self.word(path, value)
        elif isinstance(value, int):
            self.put(path.entry, int(value))
            if path.words:
                self.word(path, str(value))
        elif isinstance(value, dict):
            for key, item in value.items():
                part = path.parts.get(key)
                if part is not None:
                    self.data(part, item)
        elif isinstance(value, (list, tuple)):
            self.put(path.entry, len(value))
            for place, item in enumerate(value):
                if isinstance(item, (str, int)):
                    self.word(path, str(item))
                    self.word(path.places.get(place, NOWHERE), str(item))


class Observer(Generic[S]):
    """Writes the rows of every game with the same lexicon as the state that it was made for."""

    def __init__(self, root: ViewPath) -> None:
        self._seat = root.at("seat").of_words(SEAT_WORDS)
        self._turn = root.at("turn").of_words(SEAT_WORDS)
        self._held = root.at("held")
        self._phase = root.at("phase")
        self._difficulty = root.at("difficulty")
        self._options = root.at("options")
        self._prompt = root.at("prompt")
        self._awaited = root.at("prompt.seat").of_words(SEAT_WORDS)
        self._prompt_step = root.at("prompt.step")
        self._lists_chosen = "chosen" in self._prompt.parts  # All else from `Step.prompt` goes unobserved.
        self._steps = root.at("steps").items()

    def write_table(self, state: S, seat: i64, row: ObservationRow) -> None:
        """The game's own keys, as that seat sees them."""
        raise NotImplementedError

    def phase(self, state: S) -> str:
        raise NotImplementedError

    def cures(self, state: S) -> i64:
        raise NotImplementedError

    def is_single_game(self, state: S) -> bool:
        """False for a table with rules that only a campaign brings, for which there are no actions."""
        return True

    def write(self, state: S, seat: i64, held: Move | None, row: ObservationRow) -> None:
        row.mark(self._seat, seat)
        row.mark(self._turn, state.turn)
        if held is not None:
            row.word(self._held, held.action.verb)
        row.word(self._phase, self.phase(state) if state.outcome is None else "over")
        row.word(self._difficulty, state.difficulty)
        row.data(self._options, state.options)
        self.write_table(state, seat, row)
        step = state.stack
        if step is not None:
            self._write_prompt(state, step, row)
        for path in self._steps:
            if step is None:
                break
            if path is not NOWHERE:
                row.word(path.parts.get("step", NOWHERE), step.form.name)
                _write_arguments(state, step, path, row)
            step = step.below

    def _write_prompt(self, state: S, step: Step[Any], row: ObservationRow) -> None:
        if self._lists_chosen and step.kind == "pick":
            row.data(self._prompt, state.write_prompt())
        else:
            row.mark(self._awaited, state.seat())
            row.word(self._prompt_step, step.form.name)
            _write_arguments(state, step, self._prompt, row)


def _write_arguments(state: State, step: Step[Any], path: ViewPath, row: ObservationRow) -> None:
    for field in step.form.fields:
        part = path.parts.get(field.name)
        if part is not None and field.name != "seat":  # A prompt's seat is the awaited one.
            row.data(part, field.domain.write(state.book.lexicon, getattr(step, field.name)))
