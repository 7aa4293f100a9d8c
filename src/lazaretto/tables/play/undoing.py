"""Undo, restart turn and cancel: each returns to a stored state."""

from collections.abc import Sequence

import sqlalchemy as sa

from lazaretto.tables.errors import Conflict
from lazaretto.tables.metadata import Metadata, Scope
from lazaretto.tables.play import playing
from lazaretto.tables.storage import store
from lazaretto.tables.table import MAX_STEPS, Table
from lazaretto.tables.talk import requesting

SCOPES: tuple[Scope, ...] = ("move", "turn", "pick")


def reach(metadata: Metadata, scope: Scope) -> int | None:
    """The index in the trail of the first move that `scope` takes back, if there is one.

    Bots' moves are undone only along with a person's: on their own they would just be made again.
    """
    trail = metadata.trail
    if scope == "move":
        starts = [i for i, step in enumerate(trail) if step.by_person and (step.first or i == 0)]
    elif scope == "turn":
        starts = [i for i, step in enumerate(trail) if step.before.new_turn or i == 0]
    else:
        starts = [i for i, step in enumerate(trail) if metadata.head.picking and not step.before.picking]
    if starts and any(step.by_person for step in trail[starts[-1] :]):
        return starts[-1]
    return None


def undo(
    connection: sa.Connection,
    table: Table,
    seats: Sequence[int],
    scope: Scope,
    request: str | None = None,
    granted: Sequence[int] = (),
) -> None:
    metadata = table.metadata
    if not metadata.real:  # There a mistyped card may have ended the game.
        table.require_playing()
    start = reach(metadata, scope)
    if start is None:
        raise Conflict("undo-out-of-reach")
    if metadata.seq >= MAX_STEPS:
        raise Conflict("history-too-long", limit=MAX_STEPS)
    movers = {step.seat for step in metadata.trail[start:] if step.by_person}
    if waiting := [n for n in metadata.of_kind("person") if n in movers and n not in (*seats, *granted)]:
        playing.open_ask(metadata, "undo", seats[0], waiting, seats, request, granted).scope = scope
    else:
        take_back(connection, table, start, request)


def take_back(connection: sa.Connection, table: Table, start: int, request: str | None = None) -> None:
    """Return to before the trail's move at `start`."""
    metadata = table.metadata
    undone = metadata.trail[start:]
    point = undone[0].before
    metadata.turns -= sum(later.new_turn for later in (*(step.before for step in undone[1:]), metadata.head))
    del metadata.trail[start:]
    table.go_back(point, store.state_at(connection, metadata.id, point.seq), request)
    requesting.take_back(table)
