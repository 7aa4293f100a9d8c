"""Help with the present decision: routes, hints and the coach."""

from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Query

from lazaretto.bots.coach import jobs
from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.errors import Conflict, Forbidden
from lazaretto.tables.play import coaching, confirming
from lazaretto.tables.play.previews import preview
from lazaretto.tables.storage import store
from lazaretto.tables.table import Table

router = APIRouter(prefix="/tables/{table_id}", tags=["advice"])


class Coaching(ResponseModel):
    seq: int
    ply: int
    restartable: bool
    places: list[str | int | None]
    yours: Json
    best: Json


class BlunderWarning(ResponseModel):
    seq: int
    before: list[str]
    coaching: Coaching | None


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
    server.bot_processes.warm()  # somebody is playing, and may soon want a hint
    return responses.Routes(seq=table.metadata.seq, routes=table.state.routes(_seat(table, visitor, seat)))


@router.post("/hint")
async def get_hint(
    server: Server, visitor: Visitor, table_id: str, body: requests.HintRequest | None = None
) -> responses.Hint:
    """The best plans for one of your seats, worked out from what you can see."""
    table = await server.tables.get(table_id, visitor)
    table.require_playing()
    table.require_pawns()
    seat = _seat(table, visitor, body.seat if body else None)
    view = Visibility(table, visitor).view_of(seat)
    plans = await server.bot_processes.run_urgent(visitor, jobs.hint, view)
    await coaching.note_help(server.tables, table, visitor)
    told = [plan | preview(table.state, plan["moves"], seat) for plan in plans]
    return responses.Hint(seq=table.metadata.seq, plans=told)


@router.post("/coach")
async def get_coaching(server: Server, visitor: Visitor, table_id: str) -> Coaching:
    """Your turn since anything new was shown, scored beside the best plan from there."""
    table, turn = await _turn_so_far(server, visitor, table_id)
    stretch = turn.ended() if confirming.nothing_left(table.state) else turn.stretch
    found = await server.bot_processes.run_urgent(visitor, jobs.how_was_that, stretch, kind="coach")
    await coaching.note_help(server.tables, table, visitor)
    return _coaching(table, turn, found)


@router.post("/warning")
async def get_warning(server: Server, visitor: Visitor, table_id: str) -> BlunderWarning:
    """The moves `before` which you should be warned, as they would make a blunder final."""
    warning = BlunderWarning(seq=0, before=[], coaching=None)
    try:
        table, turn = await _turn_so_far(server, visitor, table_id)
    except (Conflict, Forbidden):  # it is asked ahead, so the turn may be over by now
        return warning.model_copy(update={"seq": (await server.tables.get(table_id, visitor)).metadata.seq})
    warning.seq = table.metadata.seq
    for moves, stretch in turn.last_chances(table.state):
        if found := await server.bot_processes.run_urgent(visitor, jobs.blunder, stretch, kind="warning"):
            warning.before, warning.coaching = moves, _coaching(table, turn, found)
            break
    await coaching.note_help(server.tables, table, visitor)  # silence tells something too
    return warning


async def _turn_so_far(server: Server, visitor: str, table_id: str) -> tuple[Table, coaching.TurnSoFar]:
    def read(connection: sa.Connection) -> tuple[Table, coaching.TurnSoFar]:
        table = store.load(connection, table_id, visitor)
        return table, coaching.turn_so_far(connection, table, visitor)

    return await server.database.read(read)


def _coaching(table: Table, turn: coaching.TurnSoFar, found: dict[str, Any]) -> Coaching:
    start, seq = turn.start, table.metadata.seq
    plans = {name: plan | preview(start, plan["moves"], start.turn) for name, plan in found.items()}
    places = [player.get("city", player.get("region")) for player in turn.stretch.view["players"]]
    return Coaching(seq=seq, ply=turn.ply, restartable=turn.restartable, places=places, **plans)
