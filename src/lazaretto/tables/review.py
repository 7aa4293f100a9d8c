"""Looking back at a game: its moments, and playing on from one."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import agree
from lazaretto.engine.record import Record, play
from lazaretto.engine.state import State
from lazaretto.tables import saves
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.errors import Conflict, Damaged, Forbidden, NotFound
from lazaretto.tables.metadata import Seat
from lazaretto.tables.play import real_tables
from lazaretto.tables.table import HistoryStep, Table, restore, without_undone

MOST_MOMENTS = 1_500
"""Three times a long game of The Cure. Of a longer, made-up history, only the end is shown."""


@dataclass
class Moment:
    step: HistoryStep
    state: State
    turn: int


def moments(table: Table) -> list[Moment]:
    """The game after each move whose state is known."""
    if table.metadata.status == "lobby":
        raise Conflict("not-started")
    table.require_pawns()
    line = without_undone(table.steps)
    found: list[Moment] = []
    state: State | None = None
    turn = 0
    for index, step in enumerate(line):
        turn += any(fact.get("kind") == "turn-started" for fact in step.facts or [])
        if index < len(line) - MOST_MOMENTS:
            continue
        state = restore(table.metadata.game, step.state) if step.state else _filled_in(state, step)
        if state is not None:
            # A game that starts from a position is in a turn that no fact began.
            turn += index == 0 and turn == 0 and not (state.picking() or state.awaits_chance())
            # The telling of a real table's first cards is no part of its game.
            if turn or not state.awaits_chance() or index == len(line) - 1:
                found.append(Moment(step, state, turn))
    if not found:
        raise Damaged
    return found


def _filled_in(before: State | None, step: HistoryStep) -> State | None:
    """A save keeps few states. Another is used only if today's rules give the saved facts."""
    with suppress(IllegalMove):
        if before is not None:
            entry = play(before, step.move or "", step.seat)
            return entry.after if agree(entry.facts, step.facts or []) else None
    return None


def replay(table: Table, visitor: str) -> list[dict[str, Any]]:
    """Each moment as the visitor may see it now."""
    face_up = Visibility(table, visitor).face_up
    return [
        {
            "ply": moment.step.ply,
            "turn": moment.turn,
            "view": moment.state.view(None, face_up),
            "aids": moment.state.move_annotations(None),
        }
        for moment in moments(table)
    ]


def _record_until(table: Table, moment: Moment) -> Record:
    whole = saves.record_of(table, every_state=True)
    record = Record(whole.start, whole.opening)
    for entry in whole.entries[: moment.step.ply]:
        record.add(entry)
    if record.entries:
        record.entries[-1].after = moment.state
    return record


def branch(table: Table, visitor: str, ply: int, take: int | None = None) -> Table:
    """A game of the visitor's own that goes on from a moment. Bots keep their seats, but for `take`."""
    metadata = table.metadata
    if metadata.withholds_deal:
        raise Forbidden("branch-unfinished")
    moment = next((moment for moment in moments(table) if moment.step.ply == ply), None)
    if moment is None or moment.state.outcome is not None:
        raise NotFound("no-moment")
    record = Record(real_tables.on_screen(moment.state)) if metadata.real else _record_until(table, moment)
    seats = [
        Seat(name=seat.name, bot=seat.bot, holders=[] if seat.bot else [visitor], lenders=[visitor])
        for seat in metadata.seats
    ]
    if take is not None and table.seat(take).bot:
        seats[take] = Seat(holders=[visitor], lenders=[visitor])
    made = saves.table_from_record(
        visitor, record, "lesson" if metadata.deal == "lesson" else "branched", seats
    )
    made.metadata.branch_turn = max(1, moment.turn)
    return made
