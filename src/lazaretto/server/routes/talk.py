"""Talk with the bots: their lines, and requests to them."""

from contextlib import suppress

from fastapi import APIRouter, Response

from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import responses
from lazaretto.server.models.talk import NewRequest, RequestCost
from lazaretto.tables.errors import OverLimit
from lazaretto.tables.table import Table
from lazaretto.tables.talk import requesting, saying

router = APIRouter(prefix="/tables/{table_id}", tags=["talk"])


@router.post("/talk")
async def hear_bots(server: Server, visitor: Visitor, table_id: str) -> responses.Table:
    """Let the bots have their say, once in each person's turn. Unless `talk.due`, nothing changes."""
    table = await server.tables.get(table_id, visitor)
    table.require_seated(visitor)
    if not saying.due(table):
        return server.present(table, visitor)
    talk, bots, seq = table.metadata.talk, requesting.listeners(table), table.metadata.seq
    with suppress(OverLimit):  # Busy bots are merely silent.
        thoughts = await server.bot_processes.run_urgent(
            visitor, saying.think, saying.public_view(table), bots, talk.standing(), talk.said, kind="lines"
        )

        def say(fresh: Table) -> None:
            if fresh.metadata.seq == seq and saying.due(fresh) and requesting.listeners(fresh) == bots:
                saying.say(fresh, thoughts)

        table = await server.tables.change(table_id, visitor, say)
    return server.present(table, visitor)


@router.post("/requests", response_model=responses.Table, responses={202: {"model": RequestCost}})
async def make_request(
    server: Server, visitor: Visitor, table_id: str, body: NewRequest
) -> responses.Table | Response:
    """Ask something of a bot. If it costs much, the answer is only the cost, unless you `insist`."""
    asked = (visitor, body.seat, body.by, body.kind, body.target)
    table = await server.tables.get(table_id, visitor)
    request = requesting.checked(table, *asked)
    others = requesting.beside(table.metadata, request)
    cost = await server.bot_processes.run_urgent(
        visitor, saying.cost, saying.public_view(table), request, others, kind="request"
    )
    if cost >= requesting.DEAR and not body.insist:
        return Response(RequestCost(cost=cost).model_dump_json(), 202, media_type="application/json")
    table = await server.tables.change(
        table_id, visitor, lambda fresh: requesting.make(fresh, requesting.checked(fresh, *asked), cost)
    )
    return server.present(table, visitor)


@router.delete("/requests/{request_id}")
async def withdraw_request(
    server: Server, visitor: Visitor, table_id: str, request_id: int
) -> responses.Table:
    """Withdraw a request, whoever made it."""
    table = await server.tables.change(
        table_id, visitor, lambda fresh: requesting.withdraw(fresh, visitor, request_id)
    )
    return server.present(table, visitor)
