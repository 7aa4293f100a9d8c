"""Playing: moves, undo, consent and the clock."""

from collections.abc import Callable

import sqlalchemy as sa
from fastapi import APIRouter, Response

from lazaretto.server.context import Context, Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.problems import problem
from lazaretto.tables.access import tokens
from lazaretto.tables.errors import Stale
from lazaretto.tables.play import consent, pacing, undoing
from lazaretto.tables.play.confirming import Unconfirmed
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table

router = APIRouter(prefix="/tables/{table_id}", tags=["moves"])


async def act(
    server: Context,
    visitor: str,
    table_id: str,
    body: requests.Chosen,
    edit: Callable[[sa.Connection, Table, str], None],
) -> Response:
    try:
        table = await server.tables.act(table_id, visitor, body.seq, body.request, edit)
    except Stale:
        fresh = await server.tables.get(table_id, visitor, body.seq)
        return problem(409, "stale", table=server.present(fresh, visitor))
    except Unconfirmed as question:
        asked = responses.Confirmation.model_validate(question)
        return Response(asked.model_dump_json(), 202, media_type="application/json")
    # The mover's socket is about to get the same text.
    return Response(server.hub.presenter(table).text(visitor, table.since), media_type="application/json")


@router.post("/moves", response_model=responses.Table, responses={202: {"model": responses.Confirmation}})
async def make_moves(server: Server, visitor: Visitor, table_id: str, body: requests.Moves) -> Response:
    """Play one move, or several as one. If another seat must agree, the answer holds an `ask` instead."""

    def edit(connection: sa.Connection, table: Table, request: str) -> None:
        seats = table.require_seated(visitor)
        if body.seat is not None:
            table.own_seat(visitor, body.seat)
        consent.propose(connection, table, seats, body.moves, request, seat=body.seat, careful=body.careful)

    return await act(server, visitor, table_id, body, edit)


@router.post("/undo", response_model=responses.Table)
async def undo(server: Server, visitor: Visitor, table_id: str, body: requests.Undo) -> Response:
    """Take back the last request, the turn so far, or an open pick, but never past a reveal."""

    def edit(connection: sa.Connection, table: Table, request: str) -> None:
        undoing.undo(connection, table, table.require_seated(visitor), body.scope, request)

    return await act(server, visitor, table_id, body, edit)


@router.post("/answer")
async def answer_ask(
    server: Server, visitor: Visitor, table_id: str, body: requests.Consent
) -> responses.Table:
    """Allow or refuse what the table's `ask` asks. Whoever asked can withdraw it by refusing."""

    def work(transaction: Transaction) -> Table:
        table = transaction.load(table_id, visitor)
        consent.answer(transaction.connection, table, visitor, body.ask, allow=body.allow, always=body.always)
        return transaction.save(table)

    return server.present(await server.tables.transact(work), visitor)


@router.post("/clock")
async def use_clock(
    server: Server, visitor: Visitor, table_id: str, body: requests.ClockAction
) -> responses.Table:
    """Hold the countdown for your seats or let it go on; or have it wait while a question is open."""
    tab = tokens.digest(f"{visitor}:{body.tab}")

    def work(transaction: Transaction) -> Table:
        table = transaction.load(table_id, visitor)
        seats = table.require_seated(visitor)
        if body.action == "hold":
            pacing.hold(table, seats)
        elif body.action == "wait":
            pacing.wait(table, tab, seats)
        elif body.action == "resume":
            pacing.resume(table, tab)
        elif body.seq in (None, table.metadata.seq):  # A late "go" must not wave the next window through.
            pacing.release(table, seats)
        return transaction.save(table, quiet=table.metadata.clock is None)

    return server.present(await server.tables.transact(work), visitor)
