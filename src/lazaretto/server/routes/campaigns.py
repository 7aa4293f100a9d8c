"""Campaigns: beginning one, the choices between its games, and sharing it."""

import json
import time
from contextlib import suppress
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Query, Request, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from lazaretto.campaign import Progress, board_data
from lazaretto.server.context import Context, Founder, Server, Visitor
from lazaretto.server.models import campaign_responses, requests, responses
from lazaretto.server.models.campaign_responses import Campaign, CampaignList, TableStory
from lazaretto.server.models.requests import Language
from lazaretto.server.routes.tables import seats_from
from lazaretto.tables.campaigns import (
    campaign_files,
    campaign_games,
    campaign_list,
    campaign_sharing,
    campaign_store,
    conceding,
)
from lazaretto.tables.errors import Damaged, Unavailable
from lazaretto.tables.metadata import Pace
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table

router = APIRouter(tags=["campaigns"])

_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


class NewCampaign(requests.Payload):
    name: requests.Word = ""


class Versioned(requests.Payload):
    version: requests.Seq = Field(description="The campaign's `version` when this was chosen.")


class CampaignChoice(Versioned):
    choice: Annotated[str, Field(max_length=200)]


class CampaignSeat(requests.NewSeat):
    member: requests.Word | None = Field(default=None, description="Its player's `key`, if not yours.")


class CampaignGame(Versioned):
    seats: list[CampaignSeat] = Field([CampaignSeat(), CampaignSeat()], max_length=8)
    pace: Pace = "normal"


class Told(requests.Payload):
    count: requests.Seq = Field(description="How many items of the `interlude` have been read.")


def install(context: Context) -> None:
    context.tables.on_finish.append(campaign_games.record_result)
    context.tables.on_delete.append(conceding.before_deleting)


async def _show(server: Context, campaign_id: str, visitor: str, lang: str) -> Campaign:
    return await server.database.read(
        lambda connection: campaign_responses.campaign(connection, campaign_id, visitor, lang)
    )


async def _add(server: Context, visitor: str, arrival: campaign_files.Arrival, lang: str) -> Campaign:
    campaign_id = await server.tables.transact(
        lambda transaction: campaign_files.add(transaction, visitor, arrival)
    )
    return await _show(server, campaign_id, visitor, lang)


async def _read(server: Context, campaign_id: str, visitor: str) -> campaign_games.Kept:
    return await server.database.read(
        lambda connection: campaign_games.load(connection, campaign_id, visitor)
    )


@router.get("/campaigns")
async def list_campaigns(server: Server, visitor: Visitor, lang: Language = "en") -> CampaignList:
    """The campaigns that the visitor began or joined, latest first."""
    found = await server.database.read(lambda connection: campaign_list.entries(connection, visitor))
    if fresh := [entry for entry in found if entry.summary and not entry.stored]:
        with suppress(Unavailable):
            await server.database.write(lambda connection: campaign_list.store(connection, fresh))
    return CampaignList(campaigns=[campaign_responses.summary(entry, lang) for entry in found])


@router.post("/campaigns", status_code=201)
async def create_campaign(
    server: Server, visitor: Founder, body: NewCampaign | None = None, lang: Language = "en"
) -> Campaign:
    """A campaign of our story, in January."""
    progress = await run_in_threadpool(Progress.begin, None, body.name.strip() if body else "")
    return await _add(server, visitor, campaign_files.Arrival(progress), lang)


@router.post("/campaigns/import", status_code=201, openapi_extra=_FILE)
async def import_campaign(
    request: Request,
    server: Server,
    visitor: Founder,
    name: Annotated[str, Query(max_length=100)] = "",
    lang: Language = "en",
) -> Campaign:
    """A copy of an exported campaign, or a new campaign on a story file. The body is the file as it is."""
    arrival = await run_in_threadpool(campaign_files.read, visitor, await request.body(), name.strip())
    return await _add(server, visitor, arrival, lang)


@router.get("/campaigns/{campaign_id}")
async def get_campaign(server: Server, visitor: Visitor, campaign_id: str, lang: Language = "en") -> Campaign:
    """All that the group may know. `table` is the game in play; `tables` follows the calendar."""
    return await _show(server, campaign_id, visitor, lang)


@router.get("/campaigns/{campaign_id}/board")
async def get_campaign_board(server: Server, visitor: Visitor, campaign_id: str) -> dict[str, Any]:
    """What is needed to draw the campaign's map."""
    await server.database.read(lambda connection: campaign_store.group_of(connection, campaign_id, visitor))
    return board_data()


@router.post("/campaigns/{campaign_id}/choices")
async def choose_in_campaign(
    server: Server, visitor: Visitor, campaign_id: str, body: CampaignChoice, lang: Language = "en"
) -> Campaign:
    """Read, name, correct the funding or take an upgrade. Sent twice, it is refused the second time."""
    await _read(server, campaign_id, visitor)  # A story is parsed here, where it holds up no other write.
    await server.database.write(
        lambda connection: campaign_games.choose(connection, campaign_id, visitor, body.version, body.choice)
    )
    return await _show(server, campaign_id, visitor, lang)


@router.post("/campaigns/{campaign_id}/games", status_code=201)
async def start_campaign_game(
    server: Server, visitor: Founder, campaign_id: str, body: CampaignGame
) -> responses.Table:
    """Deal the next game. While one is being played, the answer is its table, and nothing is dealt."""
    seen = await _read(server, campaign_id, visitor)

    def deal(transaction: Transaction) -> Table | str:
        kept = campaign_games.load(transaction.connection, campaign_id, visitor, lock=True)
        if kept.in_play:
            return kept.in_play
        kept.require_version(body.version)
        seats = seats_from(list(body.seats), visitor)
        for seat, wish in zip(seats, body.seats, strict=True):
            if seat.holders:
                seat.holders = kept.stored.with_key(wish.member or kept.stored.key(visitor))
        return campaign_games.start(transaction, kept, visitor, seats, body.pace)

    dealt = await server.tables.transact(deal)
    if isinstance(dealt, Table):
        return server.present(dealt, visitor)
    name = seen.stored.members[visitor].name
    table = await server.tables.transact(
        lambda transaction: campaign_games.rejoin(transaction, dealt, visitor, name)
    )
    return server.present(table, visitor)


@router.post("/campaigns/{campaign_id}/share")
async def share_campaign(
    server: Server,
    visitor: Visitor,
    campaign_id: str,
    body: requests.Share | None = None,
    lang: Language = "en",
) -> Campaign:
    """Make the `invitation`. With `renew`, only the latest game's players stay, unless you `keep` all."""
    wish = body or requests.Share()
    await server.tables.transact(
        lambda transaction: campaign_sharing.share(
            transaction, campaign_id, visitor, renew=wish.renew, keep=wish.keep
        )
    )
    return await _show(server, campaign_id, visitor, lang)


@router.post("/campaigns/{campaign_id}/link")
async def make_campaign_link(
    server: Server, visitor: Visitor, campaign_id: str, body: requests.NewLink | None = None
) -> responses.SeatLink:
    """A private token that carries your place in the campaign to another device. It voids the one before."""
    sign_out = body is not None and body.sign_out
    token = await server.tables.transact(
        lambda transaction: campaign_sharing.new_link(transaction, campaign_id, visitor, sign_out=sign_out)
    )
    return responses.SeatLink(token=token)


@router.get("/campaigns/{campaign_id}/export")
async def export_campaign(server: Server, visitor: Visitor, campaign_id: str) -> Response:
    """The campaign as a file. It holds every game, so the deal of the one in play counts as known."""

    def read(connection: sa.Connection) -> tuple[campaign_games.Kept, str]:
        kept = campaign_games.load(connection, campaign_id, visitor)
        return kept, json.dumps(campaign_files.export(connection, kept), ensure_ascii=False)

    def show_deal(table: Table) -> None:
        table.sheet.deal = "exported" if table.sheet.deal == "secret" else table.sheet.deal

    kept, file = await server.database.read(read)
    if kept.in_play:
        with suppress(Damaged, Unavailable):  # A full disk is when an export is needed most.
            await server.tables.change(kept.in_play, None, show_deal, quiet=True)
    day = time.strftime("%Y-%m-%d", time.localtime(kept.stored.updated))
    headers = {"Content-Disposition": f'attachment; filename="lazaretto-campaign-{day}.json"'}
    return Response(file, headers=headers, media_type="application/json")


@router.delete("/campaigns/{campaign_id}", status_code=204)
async def delete_campaign(server: Server, visitor: Visitor, campaign_id: str) -> None:
    """The owner deletes the campaign with its tables; anybody else leaves it."""
    await server.tables.transact(
        lambda transaction: campaign_sharing.remove(transaction, campaign_id, visitor), deleting=True
    )


@router.get("/tables/{table_id}/story")
async def get_story(server: Server, visitor: Visitor, table_id: str, lang: Language = "en") -> TableStory:
    """Of a campaign's game: its month, the names given, and what the Legacy deck has opened during it."""
    table = await server.tables.get(table_id, visitor)
    story = await server.database.read(
        lambda connection: campaign_games.story_at(connection, table, visitor, lang)
    )
    return TableStory.model_validate(story)


@router.post("/tables/{table_id}/story/read", status_code=204)
async def read_story(server: Server, visitor: Visitor, table_id: str, body: Told) -> None:
    """What no member has read at the table waits in the campaign's `unread` after the game."""
    await server.tables.transact(
        lambda transaction: campaign_games.mark_told(transaction, table_id, visitor, body.count)
    )


@router.post("/tables/{table_id}/concede")
async def concede(server: Server, visitor: Visitor, table_id: str) -> responses.Table:
    """End a campaign's game as a loss, with the panic, scars and lost characters that it has so far."""
    table = await server.tables.transact(
        lambda transaction: conceding.concede(transaction, table_id, visitor)
    )
    return server.present(table, visitor)
