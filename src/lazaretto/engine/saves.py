"""The save format. It stores states, so old moves never run through today's rules."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Final

from lazaretto.engine import validation
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.facts import Fact

if TYPE_CHECKING:
    from lazaretto.engine.record import Record
    from lazaretto.engine.rules import Rules
    from lazaretto.engine.state import State

FORMAT = 1
MAX_MOVES = 10_000
CORRECTION: Final = "correct"  # in place of a move: it cannot be replayed, so its state is always kept
_MOST_UNDOS = 200  # in an asking game, nothing else stops undo
_KEYS = ("lazaretto", "format", "game", "options", "seats", "move_count", "start", "opening", "moves")
_MOVE_KEYS = ("move", "seat", "facts", "final", "new_turn", "state")
_LONGEST_TEXT = 200
_LONGEST_NAME = 40


def is_save(data: object) -> bool:
    return isinstance(data, Mapping) and data.get("lazaretto") == "save"


def write(record: Record) -> dict[str, Any]:
    start = record.start.snapshot()
    options = start.pop("options")  # written once: they may hold a whole board
    entries = record.entries
    undo_from = max((index for index, entry in enumerate(entries) if entry.final), default=0)
    undo_from = max(undo_from, len(entries) - 1 - _MOST_UNDOS)
    moves = []
    for index, entry in enumerate(entries):
        row: dict[str, Any] = {"move": entry.move, "seat": entry.seat, "facts": entry.facts}
        if entry.final:
            row["final"] = True
        if entry.new_turn:
            row["new_turn"] = True
        state = entry.snapshot() if entry.new_turn or index >= undo_from or entry.move == CORRECTION else None
        if state is not None:
            if state["options"] == options:
                del state["options"]
            row["state"] = state
        moves.append(row)
    head = {"lazaretto": "save", "format": FORMAT, "game": record.start.rules.id, "options": options}
    head |= {"seats": record.seats} if record.seats else {}
    return head | {"move_count": len(moves), "start": start, "opening": record.opening, "moves": moves}


def dumps(save: dict[str, Any]) -> str:
    return json.dumps(save, separators=(",", ":"))


def read(raw: object, rules_for: Callable[[object], Rules[Any]]) -> Record:
    from lazaretto.engine.record import Entry, Record

    if not is_save(raw):
        raise InvalidInput("save", "not-a-save")
    validation.check_format(validation.required(validation.mapping(raw, "save"), "format"), "format", FORMAT)
    data = validation.keyed(raw, "", _KEYS)
    rules = rules_for(validation.required(data, "game"))

    def restore(snapshot: object, field: str) -> State:
        try:
            state: State = rules.restore({"options": data.get("options"), **validation.mapping(snapshot, "")})
        except InvalidInput as error:
            raise InvalidInput(validation.inside(field, error.field), error.code, **error.details) from None
        return state

    start = restore(validation.required(data, "start"), "start")
    record = Record(start, _facts(data.get("opening"), "opening"))
    record.seats = _seats(data.get("seats"), start.seats)
    rows = validation.listed(validation.required(data, "moves"), "moves", MAX_MOVES)
    if (written := validation.whole(data.get("move_count", len(rows)), "move_count", 0, 10**6)) != len(rows):
        raise InvalidInput("moves", "moves-counted", count=written, found=len(rows))
    for index, item in enumerate(rows):
        field = f"moves[{index}]"
        row = validation.keyed(item, field, _MOVE_KEYS)
        move = validation.required(row, "move", field)
        if not _is_text(move):
            raise InvalidInput(f"{field}.move", "not-text")
        if index == len(rows) - 1:
            validation.required(row, "state", field)
        after = restore(row["state"], f"{field}.state") if "state" in row else None
        if after is not None and after.seats != start.seats:
            raise InvalidInput(f"{field}.state.players", "damaged")
        seat = validation.whole(row.get("seat"), f"{field}.seat", 0, start.seats - 1)
        final, new_turn = (
            validation.flag(row.get(key, False), f"{field}.{key}") for key in ("final", "new_turn")
        )
        record.add(Entry(move, seat, _facts(row.get("facts"), f"{field}.facts"), after, final, new_turn))
    if "move_count" not in data:
        _check_accounts(record)
    _try_out(record.state)
    return record


def unpack(data: dict[str, Any], rules: Rules[Any]) -> Record:
    """`read`, for what `write` itself gave, as in a pickle. Past states are restored when they are needed."""
    from lazaretto.engine.record import Entry, Record

    validation.check_format(data["format"], "format", FORMAT)
    options = {"options": data["options"]}
    record = Record(rules.restore(options | data["start"]), data["opening"])
    record.seats = data.get("seats", [])
    for row in data["moves"]:
        entry = Entry(row["move"], row["seat"], row["facts"], None, "final" in row, "new_turn" in row)
        if "state" in row:
            entry.pack(rules, options | row["state"])
        record.entries.append(entry)
    if record.entries:
        record.add(record.entries.pop())
    return record


def _seats(raw: object, players: int) -> list[dict[str, str]]:
    seats = [validation.keyed(one, "seats", ("name", "bot")) for one in validation.listed(raw, "seats")]
    if seats and len(seats) != players:
        raise InvalidInput("seats", "damaged")
    for index, seat in enumerate(seats):
        for key, value in seat.items():
            if not isinstance(value, str) or len(value) > _LONGEST_NAME:
                raise InvalidInput(f"seats[{index}].{key}", "not-a-name", limit=_LONGEST_NAME)
    return seats


def _check_accounts(record: Record) -> None:
    """Finds a gap in a save that has no count: the facts must lead from each state to the next.

    Replaying the moves would not do, as a corrected rule could fail a sound save.
    """
    start, rules = record.start, record.start.rules
    expected = rules.pieces(start)
    for index, entry in enumerate(record.entries):
        for fact in entry.facts:
            try:
                moved = rules.pieces_moved(start, fact)
                if expected is None or moved is None:
                    expected = None
                    continue
                for place, change in moved.items():
                    expected[place] = expected.get(place, 0) + change
            except (KeyError, TypeError):
                raise InvalidInput(f"moves[{index}].facts", "damaged") from None
        if entry.after is not None:
            found = rules.pieces(entry.after)
            if expected is not None and found is not None and Counter(expected) != Counter(found):
                raise InvalidInput(f"moves[{index}]", "moves-missing")
            expected = found


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_TEXT and value.isprintable()


def _are_plain(values: list[Any]) -> bool:
    waiting = values.copy()
    while waiting:
        value = waiting.pop()
        if type(value) is str:
            if len(value) > _LONGEST_TEXT or not value.isprintable():
                return False
        elif type(value) is dict:
            waiting += value
            waiting += value.values()
        elif type(value) is list:
            waiting += value
        elif value is not None and not (isinstance(value, int) and abs(value) < 2**31):
            return False
    return True


def _facts(raw: object, field: str) -> list[Fact]:
    facts = list(validation.listed(raw, field))
    if not (
        all(type(fact) is dict and type(fact.get("kind")) is str for fact in facts) and _are_plain(facts)
    ):
        raise InvalidInput(field, "damaged")
    return facts


def _try_out(state: State) -> None:
    """An edited stack can be well formed and still make no sense, which only playing it shows."""
    try:
        moves = state.all_moves()
        state.view(state.seat())
        state.move_annotations(state.seat())
        for move in moves:
            try:
                state.copy().apply(move)
            except InvalidInput as refusal:  # A card told may be at odds with the game's options.
                if refusal.code == "damaged" or not state.awaits_chance():
                    raise
    except Exception as error:
        raise InvalidInput("steps", "damaged") from error
    if not moves and state.outcome is None:
        raise InvalidInput("steps", "damaged")
