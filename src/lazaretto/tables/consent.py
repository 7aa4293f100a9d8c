"""Answering an ask."""

import sqlalchemy as sa

from . import playing, undoing
from .errors import Forbidden, Stale
from .sheet import Refusal
from .table import Table


def answer(
    connection: sa.Connection, table: Table, visitor: str, ask_id: str, *, allow: bool, always: bool = False
) -> None:
    sheet = table.sheet
    held = table.require_seated(visitor)
    ask = sheet.ask
    if ask is None or ask.id != ask_id:
        raise Stale
    asked = [n for n in ask.waiting if n in held]
    from_bot = sheet.seats[ask.by].kind == "bot"
    if not asked:
        if allow or ask.by not in held:
            raise Forbidden("not-asked")
        sheet.ask = None
    elif not allow:
        sheet.ask = None
        sheet.refusal = Refusal(kind=ask.kind, by=ask.by, seat=asked[0], request=ask.request)
        if from_bot:
            sheet.closed_to_bots += asked
    else:
        for seat in (sheet.seats[n] for n in asked if always and ask.kind == "move"):
            seat.allow_bots |= from_bot
            seat.allow_people |= not from_bot
        ask.granted += asked
        ask.waiting = [n for n in ask.waiting if n not in asked]
        if not ask.waiting:
            sheet.ask = None
            if ask.kind == "move":
                playing.submit(table, ask.seats, ask.moves, ask.request, ask.granted)
            else:
                undoing.undo(connection, table, ask.seats, ask.scope, ask.request, ask.granted)
