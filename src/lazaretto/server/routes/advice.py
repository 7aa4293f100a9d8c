"""Help with the present decision: routes and hints."""

from typing import Annotated

from fastapi import APIRouter, Query

from lazaretto import bots
from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.play.previews import preview
from lazaretto.tables.table import Table

router = APIRouter(prefix="/tables/{table_id}", tags=["advice"])


def _seat(table: Table, visitor: str, wanted: int | None) -> int:
    seat = table.state.seat() if wanted is None else wanted
    table.own_seat(visitor, seat)
    return seat


@router.get("/routes")
async def get_routes(
    server: Server, visitor: Visitor, table_id: str, seat: Annotated[int | None, Query()] = None
) -> responses.Routes:
    """The ways in which one of your seats (by default the awaited one) can move pawns this turn."""
    table = await server.tables.get(table_id, visitor)
    return responses.Routes(seq=table.metadata.seq, routes=table.state.routes(_seat(table, visitor, seat)))


@router.post("/hint")
async def get_hint(
    server: Server, visitor: Visitor, table_id: str, body: requests.HintRequest | None = None
) -> responses.Hint:
    """The best plans for one of your seats, worked out from what you can see."""
    table = await server.tables.get(table_id, visitor)
    table.require_playing()
    seat = _seat(table, visitor, body.seat if body else None)
    view = Visibility(table, visitor).view_of(seat)
    plans = await server.bot_processes.run_urgent(visitor, bots.advise, view)
    told = [plan | preview(table.state, plan["moves"], seat) for plan in plans]
    return responses.Hint(seq=table.metadata.seq, plans=told)
