"""Games in and out as files."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from lazaretto.server.context import Creator, Server, Visitor
from lazaretto.server.models import responses
from lazaretto.server.models.files import FILE_BODY, download
from lazaretto.tables import saves

router = APIRouter(prefix="/tables", tags=["saves"])

Level = Annotated[str | None, Query(max_length=100, description="For a position that does not give its own.")]


@router.post("/import", status_code=201, openapi_extra=FILE_BODY)
async def import_table(
    request: Request, server: Server, visitor: Creator, difficulty: Level = None
) -> responses.Table:
    """A table from a save or a position, with every person's seat yours."""
    table = await run_in_threadpool(saves.table_from_file, visitor, await request.body(), difficulty)
    return server.present(await server.tables.add(table), visitor)


@router.get("/{table_id}/export")
async def export_table(server: Server, visitor: Visitor, table_id: str) -> Response:
    """The game as a save. A shared game's is refused until it ends, as it holds every hidden card."""
    table = await server.tables.history(table_id, visitor)
    save = await run_in_threadpool(saves.export, table)
    if table.metadata.deal_at_stake:
        await server.tables.change(table_id, visitor, saves.note_export, quiet=True)
    return download(save, table.metadata.game, table.metadata.updated)
