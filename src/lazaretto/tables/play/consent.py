"""Asking for consent, and answering."""

from collections.abc import Sequence

import sqlalchemy as sa

from lazaretto.tables.errors import Forbidden, Stale
from lazaretto.tables.metadata import Denial
from lazaretto.tables.play import playing, undoing
from lazaretto.tables.table import Table


def propose(
    connection: sa.Connection,
    table: Table,
    seats: Sequence[int],
    moves: Sequence[str],
    request: str,
    *,
    seat: int | None,
    careful: bool,
) -> None:
    """Play a person's moves. One that needs consent is taken back whole, so nothing is spent yet."""
    metadata = table.metadata
    playing.submit(table, seats, moves, request, seat=seat, careful=careful)
    ask = metadata.ask
    if ask and ask.request == request and (begun := playing.open_move(metadata)) and begun[0].seat in seats:
        undoing.take_back(connection, table, len(metadata.trail) - len(begun))
        ask.moves = [step.move for step in begun] + ask.moves
        metadata.ask = ask


def answer(
    connection: sa.Connection, table: Table, visitor: str, ask_id: str, *, allow: bool, always: bool = False
) -> None:
    metadata = table.metadata
    held = table.require_seated(visitor)
    ask = metadata.ask
    if ask is None or ask.id != ask_id:
        raise Stale
    asked = [n for n in ask.waiting if n in held]
    from_bot = metadata.seats[ask.by].kind == "bot"
    if not asked:
        if allow or ask.by not in held:
            raise Forbidden("not-asked")
        metadata.ask = None
    elif not allow:
        metadata.ask = None
        metadata.refusal = Denial(kind=ask.kind, by=ask.by, seat=asked[0], request=ask.request)
        if from_bot:
            metadata.closed_to_bots += asked
    else:
        for seat in (metadata.seats[n] for n in asked if always and ask.kind != "undo"):
            seat.allow_bots |= from_bot
            seat.allow_people |= not from_bot
        ask.granted += asked
        ask.waiting = [n for n in ask.waiting if n not in asked]
        if not ask.waiting:
            metadata.ask = None
            if ask.kind == "move":
                playing.submit(table, ask.seats, ask.moves, ask.request, ask.granted, ask.by)
            elif ask.kind == "look":
                playing.show_hand(table, asked[0])
            else:
                undoing.undo(connection, table, ask.seats, ask.scope, ask.request, ask.granted)
