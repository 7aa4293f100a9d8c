"""Whom a table waits for, and when the server goes on by itself."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from lazaretto.engine.state import State
from lazaretto.tables.bot_seats import shared_wins
from lazaretto.tables.errors import Conflict
from lazaretto.tables.metadata import Clock, Metadata, OpenQuestion, Pace
from lazaretto.tables.table import Table
from lazaretto.tables.talk import requesting


class Delays(NamedTuple):
    """Seconds."""

    move: float
    window: float
    fact: float
    """Added for each fact of a reveal, so that its animation does not eat the countdown."""


DELAYS: dict[Pace, Delays] = {
    "slow": Delays(2.5, 6, 0.7),
    "normal": Delays(1.2, 3, 0.45),
    "fast": Delays(0.4, 1.2, 0.15),
    "instant": Delays(0, 0, 0),
}
_FACTS_WAITED_FOR = 25
QUESTION_SECONDS = 30
"""How long the clock waits for an open question without hearing of it again."""
_MOST_QUESTIONS = 16


def at_window(state: State) -> bool:
    return _offers(state, "continue")


def ending(table: Table) -> bool:
    return table.metadata.pause.ending and _offers(table.state, "end")


def bot_has_ended(table: Table) -> bool:
    return bool(table.metadata.seats[table.state.seat()].bot) and ending(table)


def waits_for_group(table: Table) -> bool:
    """Whether a real table waits for any of its people: to tell a card or a die, or to go on.

    No clock runs there, and a bot's turn ends once its moves have been made on the board.
    """
    state = table.state
    return table.metadata.real and (state.awaits_chance() or at_window(state) or bot_has_ended(table))


def bots_to_ask(table: Table) -> list[int]:
    """The bots that could play out of turn here, and have not been asked yet."""
    metadata, state = table.metadata, table.state
    others = _other_bots_with_moves(metadata, state)
    current = state.seat()
    if metadata.real and metadata.seats[current].bot and at_window(state) and _can_play(state, current):
        others.append(current)
    if not others or metadata.pause.bots_asked:
        return []
    return others if time_for_events(table) else shared_wins.bots_to_ask(table)


def time_for_events(table: Table) -> bool:
    """Whether the bots may play out of turn here for anything less than a win."""
    state = table.state
    return table.metadata.head.new_turn or ending(table) or at_window(state) or _offers(state, "discard")


def end_must_wait(metadata: Metadata, state: State) -> bool:
    """Whether somebody should get the chance of an event before the current seat's `end`."""
    return bool(_other_bots_with_moves(metadata, state)) or _bot_leaves_time(metadata, state)


def announce_end(table: Table, request: str | None) -> None:
    metadata = table.metadata
    wait = DELAYS[metadata.pace].window if _bot_leaves_time(metadata, table.state) else 0
    metadata.ask = None
    metadata.pause.ending, metadata.pause.bots_asked, metadata.pause.request = True, False, request
    metadata.pause.ready = time.time() + wait


def require_window_free(table: Table, seats: Sequence[int]) -> None:
    """The current player may cut a countdown short, but not another person's stop."""
    metadata = table.metadata
    if metadata.clock and not set(seats).issuperset(metadata.clock.waiting + metadata.clock.deciding):
        raise Conflict("window-held")


def hold(table: Table, seats: Sequence[int]) -> None:
    pause = table.metadata.pause
    if table.metadata.clock:
        pause.holding = sorted({*pause.holding, *seats})


def wait(table: Table, tab: str, seats: Sequence[int]) -> None:
    """A question is open before these seats."""
    others = [(key, question) for key, question in table.metadata.questions.items() if key != tab]
    latest = OpenQuestion(seats=list(seats), until=time.time() + QUESTION_SECONDS)
    table.metadata.questions = dict([*others, (tab, latest)][-_MOST_QUESTIONS:])


def resume(table: Table, tab: str) -> None:
    """The question is closed, and the countdown begins again."""
    metadata = table.metadata
    if metadata.questions.pop(tab, None) and metadata.clock and metadata.clock.kind == "window":
        metadata.pause.ready = max(metadata.pause.ready, time.time() + DELAYS[metadata.pace].window)


def release(table: Table, seats: Sequence[int]) -> None:
    """These seats have nothing to play. The countdown ends too, unless it is another person's time."""
    metadata, pause = table.metadata, table.metadata.pause
    pause.holding = [n for n in pause.holding if n not in seats]
    metadata.questions = {
        tab: one for tab, one in metadata.questions.items() if set(one.seats).isdisjoint(seats)
    }
    pause.passed = sorted({*pause.passed, *seats})
    if set(metadata.of_kind("person")) <= set(pause.passed):
        pause.ready = min(pause.ready, time.time())


def update_clock(table: Table) -> None:
    """Work out `clock`, `awaited` and `due` after any change."""
    _set_clock(table)
    if not table.metadata.paused and requesting.event_due(table) is not None:
        table.metadata.due = time.time()  # "Now" waits for no countdown, and for no hold.


def _set_clock(table: Table) -> None:
    metadata = table.metadata
    metadata.clock, metadata.due, metadata.awaited = None, None, []
    if metadata.status != "playing":
        return
    if metadata.ask:
        metadata.awaited = metadata.ask.waiting
        return
    state, pause = table.state, metadata.pause
    current, people = state.seat(), metadata.of_kind("person")
    if waits_for_group(table):
        metadata.awaited = people
        metadata.due = time.time() if not metadata.paused and bots_to_ask(table) else None
        return
    # One device with no bots keeps its own time at a window, as it knows when its animations end.
    window = (metadata.shared or len(people) < len(metadata.seats)) and at_window(state)
    if not (window or ending(table) or metadata.seats[current].bot):
        metadata.awaited = [current]
        if not state.picking():
            pause.holding = []
        if not metadata.paused and metadata.of_kind("bot") and bots_to_ask(table):
            metadata.due = time.time()
        return
    if not pause.ready:
        delays = DELAYS[metadata.pace]
        facts = sum(len(step.facts or []) for step in table.steps if step.final and step.ply)
        wait = (delays.window if _somebody_wants_time(metadata, state) else 0) if window else delays.move
        pause.ready = time.time() + wait + delays.fact * min(facts, _FACTS_WAITED_FOR)
    waiting = [n for n in people if n in pause.holding or (window and _stops(table, n))]
    questions = [
        one for one in metadata.questions.values() if one.until > time.time() and set(one.seats) & set(people)
    ]
    deciding = [n for n in people if any(n in one.seats for one in questions)]
    unnamed = [n for n in people if _keeps_secrets(metadata, n) and not (window and _stops(table, n))]
    metadata.clock = Clock(
        kind="window" if window else "bot", waiting=waiting, deciding=deciding, unnamed=unnamed
    )
    metadata.awaited = waiting or ([] if window else [current])
    if not waiting and not metadata.paused:
        metadata.due = max([pause.ready, *(one.until for one in questions)])


def _stops(table: Table, seat: int) -> bool:
    wish, state = table.metadata.seats[seat].stops, table.state
    if wish == "never" or seat in table.metadata.pause.passed or not _might_play(table.metadata, state, seat):
        return False
    return wish == "always" or state.move_annotations(seat).get("stop") is not None


def _offers(state: State, verb: str) -> bool:
    return any(str(move).partition(" ")[0] == verb for move in state.moves(state.seat()))


def _other_bots_with_moves(metadata: Metadata, state: State) -> list[int]:
    return [n for n in metadata.of_kind("bot") if n != state.seat() and state.moves(n)]


def _bot_leaves_time(metadata: Metadata, state: State) -> bool:
    return metadata.seats[state.seat()].kind == "bot" and (
        metadata.real or _somebody_wants_time(metadata, state)
    )


def _somebody_wants_time(metadata: Metadata, state: State) -> bool:
    return any(
        _might_play(metadata, state, n)
        for n in metadata.of_kind("person")
        if metadata.seats[n].stops != "never"
    )


def _might_play(metadata: Metadata, state: State, seat: int) -> bool:
    # A hidden hand always gets its time: a wait that depended on the cards would give them away.
    return _keeps_secrets(metadata, seat) or _can_play(state, seat)


def _keeps_secrets(metadata: Metadata, seat: int) -> bool:
    company = metadata.shared or len(metadata.of_kind("person")) > 1
    return bool(company and metadata.options.get("hidden_hands") and not metadata.seats[seat].face_up)


def _can_play(state: State, seat: int) -> bool:
    return any(str(move) != "continue" for move in state.moves(seat))
