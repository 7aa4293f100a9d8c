"""Campaigns: beginning one, the choices between its games, and sharing it."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from lazaretto.campaign import Playthrough, board_data
from lazaretto.campaign.names import LONGEST_CHOICE
from lazaretto.server.context import Context, Creator, Server, Visitor
from lazaretto.server.models import campaign_responses, requests, responses
from lazaretto.server.models.campaign_responses import Campaign, CampaignList
from lazaretto.server.models.requests import Language
from lazaretto.tables.campaigns import (
    campaign_files,
    campaign_list,
    campaign_loading,
    campaign_sharing,
    campaign_store,
)
from lazaretto.tables.errors import Unavailable

router = APIRouter(tags=["campaigns"])


class NewCampaign(requests.RequestModel):
    name: requests.Word = ""


class Versioned(requests.RequestModel):
    version: requests.Seq = Field(description="The campaign's `version` when this was chosen.")


class CampaignChoice(Versioned):
    choice: Annotated[str, Field(max_length=LONGEST_CHOICE)]


async def show(server: Context, campaign_id: str, visitor: str, lang: str) -> Campaign:
    return await server.database.read(
        lambda connection: campaign_responses.campaign(connection, campaign_id, visitor, lang)
    )


async def add(
    server: Context, visitor: str, imported: campaign_files.ImportedCampaign, lang: str
) -> Campaign:
    campaign_id = await server.tables.transact(
        lambda transaction: campaign_files.add(transaction, visitor, imported)
    )
    return await show(server, campaign_id, visitor, lang)


async def read(server: Context, campaign_id: str, visitor: str) -> campaign_loading.LoadedCampaign:
    return await server.database.read(
        lambda connection: campaign_loading.load(connection, campaign_id, visitor)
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
    server: Server, visitor: Creator, body: NewCampaign | None = None, lang: Language = "en"
) -> Campaign:
    """A campaign of our story, in January."""
    playthrough = await run_in_threadpool(Playthrough.begin, None, body.name.strip() if body else "")
    return await add(server, visitor, campaign_files.ImportedCampaign(playthrough), lang)


@router.get("/campaigns/{campaign_id}")
async def get_campaign(server: Server, visitor: Visitor, campaign_id: str, lang: Language = "en") -> Campaign:
    """All that the group may know. `table` is the game in play; `tables` follows the calendar."""
    return await show(server, campaign_id, visitor, lang)


@router.get("/campaigns/{campaign_id}/board")
async def get_campaign_board(server: Server, visitor: Visitor, campaign_id: str) -> dict[str, Any]:
    """What is needed to draw the campaign's map."""
    await server.database.read(lambda connection: campaign_store.group_of(connection, campaign_id, visitor))
    return board_data()


@router.post("/campaigns/{campaign_id}/choices")
async def choose_in_campaign(
    server: Server, visitor: Visitor, campaign_id: str, body: CampaignChoice, lang: Language = "en"
) -> Campaign:
    """Read, decide, name, note, correct the funding or upgrade. Sent twice, it is refused the second time."""
    await read(server, campaign_id, visitor)  # Parsed here, a story holds up no other write.
    await server.database.write(
        lambda connection: campaign_loading.choose(
            connection, campaign_id, visitor, body.version, body.choice
        )
    )
    return await show(server, campaign_id, visitor, lang)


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
    return await show(server, campaign_id, visitor, lang)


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


@router.delete("/campaigns/{campaign_id}", status_code=204)
async def delete_campaign(server: Server, visitor: Visitor, campaign_id: str) -> None:
    """The owner deletes the campaign with its tables; anybody else leaves it."""
    await server.tables.transact(
        lambda transaction: campaign_sharing.remove(transaction, campaign_id, visitor), deleting=True
    )
