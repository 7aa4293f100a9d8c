"""Campaigns in and out as files."""

from contextlib import suppress
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from lazaretto.server.context import Creator, Server, Visitor
from lazaretto.server.models.campaign_responses import Campaign
from lazaretto.server.models.files import FILE_BODY, download
from lazaretto.server.models.requests import Language
from lazaretto.server.routes.campaigns import add
from lazaretto.tables import saves
from lazaretto.tables.campaigns import (
    campaign_files,
    campaign_loading,
)
from lazaretto.tables.errors import Damaged, Unavailable

router = APIRouter(tags=["campaigns"])


@router.post("/campaigns/import", status_code=201, openapi_extra=FILE_BODY)
async def import_campaign(
    request: Request,
    server: Server,
    visitor: Creator,
    name: Annotated[str, Query(max_length=100)] = "",
    lang: Language = "en",
) -> Campaign:
    """A copy of an exported campaign, or a new campaign on a story file. The body is the file as it is."""
    imported = await run_in_threadpool(campaign_files.read, visitor, await request.body(), name.strip())
    return await add(server, visitor, imported, lang)


@router.get("/campaigns/{campaign_id}/export")
async def export_campaign(server: Server, visitor: Visitor, campaign_id: str) -> Response:
    """The campaign as a file. It holds every game, so the deal of the one in play counts as known."""

    def read(connection: sa.Connection) -> tuple[campaign_loading.LoadedCampaign, str]:
        loaded = campaign_loading.load(connection, campaign_id, visitor)
        return loaded, campaign_files.export(connection, loaded)

    loaded, file = await server.database.read(read)
    if loaded.in_play:
        with suppress(Damaged, Unavailable):  # A full disk is when an export is needed most.
            await server.tables.change(loaded.in_play, None, saves.note_export, quiet=True)
    return download(file, "campaign", loaded.stored.updated)
