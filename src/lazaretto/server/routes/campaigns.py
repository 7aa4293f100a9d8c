"""Campaigns: beginning one, the choices between its games, and sharing it."""

import json
import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from lazaretto.campaign import Chronicle, board_data
from lazaretto.tables import campaigns, chronicles
from lazaretto.tables.service import Transaction
from lazaretto.tables.sheet import Pace
from lazaretto.tables.table import Table

from .. import answers, campaign_answers, payloads
from ..campaign_answers import Campaign, CampaignList, TableStory
from ..context import Context, Founder, Server, Visitor
from .tables import seats_from

router = APIRouter(tags=["campaigns"])

Language = Annotated[str, Query(pattern="^[a-z]{2}$", description="Of the story's text.")]
_FILE = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


class NewCampaign(payloads.Payload):
    name: payloads.Word = ""


class Versioned(payloads.Payload):
    version: payloads.Seq = Field(description="The campaign's `version` when this was chosen.")


class CampaignChoice(Versioned):
    choice: Annotated[str, Field(max_length=200)]


class CampaignSeat(payloads.NewSeat):
    member: payloads.Word | None = Field(default=None, description="Its player's `key`, if not yours.")


class CampaignGame(Versioned):
    seats: list[CampaignSeat] = Field([CampaignSeat(), CampaignSeat()], max_length=8)
    pace: Pace = "normal"


def install(context: Context) -> None:
    context.tables.on_finish.append(chronicles.record_result)


async def _show(server: Context, campaign_id: str, visitor: str, lang: str) -> Campaign:
    return await server.database.read(
        lambda connection: campaign_answers.campaign(connection, campaign_id, visitor, lang)
    )


async def _add(server: Context, visitor: str, chronicle: Chronicle, lang: str) -> Campaign:
    campaign_id = await server.database.write(
        lambda connection: chronicles.add(connection, visitor, chronicle)
    )
    return await _show(server, campaign_id, visitor, lang)


async def _read(server: Context, campaign_id: str, visitor: str) -> chronicles.Kept:
    return await server.database.read(lambda connection: chronicles.load(connection, campaign_id, visitor))


@router.get("/campaigns")
async def list_campaigns(server: Server, visitor: Visitor, lang: Language = "en") -> CampaignList:
    """The campaigns that the visitor began or joined, latest first."""
    return await server.database.read(
        lambda connection: CampaignList(
            campaigns=[
                campaign_answers.summary(connection, campaign_id, visitor, lang)
                for campaign_id in campaigns.latest(connection, visitor)
            ]
        )
    )


@router.post("/campaigns", status_code=201)
async def create_campaign(
    server: Server, visitor: Founder, body: NewCampaign | None = None, lang: Language = "en"
) -> Campaign:
    """A campaign of our story, in January."""
    chronicle = await run_in_threadpool(Chronicle.begin, None, body.name.strip() if body else "")
    return await _add(server, visitor, chronicle, lang)


@router.post("/campaigns/import", status_code=201, openapi_extra=_FILE)
async def import_campaign(
    request: Request,
    server: Server,
    visitor: Founder,
    name: Annotated[str, Query(max_length=100)] = "",
    lang: Language = "en",
) -> Campaign:
    """A copy of an exported campaign, or a new campaign on a story file. The body is the file as it is."""
    chronicle = await run_in_threadpool(chronicles.from_file, await request.body(), name.strip())
    return await _add(server, visitor, chronicle, lang)


@router.get("/campaigns/{campaign_id}")
async def get_campaign(server: Server, visitor: Visitor, campaign_id: str, lang: Language = "en") -> Campaign:
    """All that the group may know. `table` is the game in play; `tables` follows the calendar."""
    return await _show(server, campaign_id, visitor, lang)


@router.get("/campaigns/{campaign_id}/board")
async def get_campaign_board(server: Server, visitor: Visitor, campaign_id: str) -> dict[str, Any]:
    """What is needed to draw the campaign's map."""
    await server.database.read(lambda connection: campaigns.load(connection, campaign_id, visitor))
    return board_data()


@router.post("/campaigns/{campaign_id}/choices")
async def choose_in_campaign(
    server: Server, visitor: Visitor, campaign_id: str, body: CampaignChoice, lang: Language = "en"
) -> Campaign:
    """Read, name, correct the funding or take an upgrade. Sent twice, it is refused the second time."""
    await _read(server, campaign_id, visitor)  # A story is parsed here, where it holds up no other write.
    await server.database.write(
        lambda connection: chronicles.choose(connection, campaign_id, visitor, body.version, body.choice)
    )
    return await _show(server, campaign_id, visitor, lang)


@router.post("/campaigns/{campaign_id}/games", status_code=201)
async def start_campaign_game(
    server: Server, visitor: Founder, campaign_id: str, body: CampaignGame
) -> answers.Table:
    """Deal the next game. While one is being played, the answer is its table, and nothing is dealt."""
    seen = await _read(server, campaign_id, visitor)

    def deal(transaction: Transaction) -> Table | str:
        kept = chronicles.load(transaction.connection, campaign_id, visitor, lock=True)
        if kept.in_play:
            return kept.in_play
        kept.require_version(body.version)
        seats = seats_from(list(body.seats), visitor)
        for seat, wish in zip(seats, body.seats, strict=True):
            if wish.member and seat.holders:
                seat.holders = [chronicles.member_of(kept.stored, wish.member)]
        return chronicles.start(transaction, kept, seats, body.pace)

    dealt = await server.tables.transact(deal)
    if isinstance(dealt, Table):
        return server.present(dealt, visitor)
    name = seen.stored.members[visitor]
    table = await server.tables.transact(
        lambda transaction: chronicles.rejoin(transaction, dealt, visitor, name)
    )
    return server.present(table, visitor)


@router.post("/campaigns/{campaign_id}/share")
async def share_campaign(
    server: Server,
    visitor: Visitor,
    campaign_id: str,
    body: payloads.Share | None = None,
    lang: Language = "en",
) -> Campaign:
    """Make the `invitation`. With `renew`, the old one is void and only the latest game's players stay."""
    renew = body is not None and body.renew
    await server.tables.transact(
        lambda transaction: chronicles.share(transaction, campaign_id, visitor, renew=renew)
    )
    return await _show(server, campaign_id, visitor, lang)


@router.get("/campaigns/{campaign_id}/export")
async def export_campaign(server: Server, visitor: Visitor, campaign_id: str) -> Response:
    """The campaign as a file. A game in play is not part of it."""
    kept = await _read(server, campaign_id, visitor)
    day = time.strftime("%Y-%m-%d", time.localtime(kept.stored.updated))
    headers = {"Content-Disposition": f'attachment; filename="lazaretto-campaign-{day}.json"'}
    return Response(json.dumps(kept.chronicle.to_data()), headers=headers, media_type="application/json")


@router.delete("/campaigns/{campaign_id}", status_code=204)
async def delete_campaign(server: Server, visitor: Visitor, campaign_id: str) -> None:
    """The owner deletes the campaign with its tables; anybody else leaves it."""
    await server.tables.transact(lambda transaction: chronicles.remove(transaction, campaign_id, visitor))


@router.get("/tables/{table_id}/story")
async def get_story(server: Server, visitor: Visitor, table_id: str, lang: Language = "en") -> TableStory:
    """Of a campaign's game: its month, the names given, and what the Legacy deck has opened during it."""
    table = await server.tables.get(table_id, visitor)
    story = await server.database.read(
        lambda connection: chronicles.story_at(connection, table, visitor, lang)
    )
    return TableStory.model_validate(story)
