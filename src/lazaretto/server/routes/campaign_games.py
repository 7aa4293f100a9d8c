"""A campaign's games: dealing one, the story told at its table, and conceding it."""

from fastapi import APIRouter
from pydantic import Field

from lazaretto.server.context import Context, Creator, Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.campaign_responses import TableStory
from lazaretto.server.models.requests import Language
from lazaretto.server.routes.campaigns import Versioned, read
from lazaretto.server.routes.tables import seats_from
from lazaretto.tables.campaigns import campaign_games, campaign_loading, campaign_story, conceding
from lazaretto.tables.metadata import Pace
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table

router = APIRouter(tags=["campaigns"])


class CampaignSeat(requests.NewSeat):
    member: requests.Word | None = Field(default=None, description="Its player's `key`, if not yours.")


class CampaignGame(Versioned):
    seats: list[CampaignSeat] = Field([CampaignSeat(), CampaignSeat()], max_length=8)
    pace: Pace = "normal"


class StoryRead(requests.RequestModel):
    count: requests.Seq = Field(description="How many items of the `interlude` have been read.")


def install(context: Context) -> None:
    context.tables.on_finish.append(campaign_games.record_result)
    context.tables.on_delete.append(conceding.before_deleting)


@router.post("/campaigns/{campaign_id}/games", status_code=201)
async def start_campaign_game(
    server: Server, visitor: Creator, campaign_id: str, body: CampaignGame
) -> responses.Table:
    """Deal the next game. While one is being played, the answer is its table, and nothing is dealt."""
    seen = await read(server, campaign_id, visitor)

    def deal(transaction: Transaction) -> Table | str:
        loaded = campaign_loading.load(transaction.connection, campaign_id, visitor, lock=True)
        if loaded.in_play:
            return loaded.in_play
        loaded.require_version(body.version)
        seats = seats_from(list(body.seats), visitor)
        for seat, wish in zip(seats, body.seats, strict=True):
            if seat.holders:
                seat.holders = loaded.stored.with_key(wish.member or loaded.stored.key(visitor))
        return campaign_games.start(transaction, loaded, visitor, seats, body.pace)

    dealt = await server.tables.transact(deal)
    if isinstance(dealt, Table):
        return server.present(dealt, visitor)
    name = seen.stored.members[visitor].name
    table = await server.tables.transact(
        lambda transaction: campaign_games.rejoin(transaction, dealt, visitor, name)
    )
    return server.present(table, visitor)


@router.get("/tables/{table_id}/story")
async def get_story(server: Server, visitor: Visitor, table_id: str, lang: Language = "en") -> TableStory:
    """Of a campaign's game: its month, the names given, and what the Legacy deck has opened during it."""
    table = await server.tables.get(table_id, visitor)
    story = await server.database.read(
        lambda connection: campaign_story.story_at(connection, table, visitor, lang)
    )
    return TableStory.model_validate(story)


@router.post("/tables/{table_id}/story/read", status_code=204)
async def read_story(server: Server, visitor: Visitor, table_id: str, body: StoryRead) -> None:
    """What no member has read at the table waits in the campaign's `unread` after the game."""
    await server.tables.transact(
        lambda transaction: campaign_story.mark_told(transaction, table_id, visitor, body.count)
    )


@router.post("/tables/{table_id}/concede")
async def concede(server: Server, visitor: Visitor, table_id: str) -> responses.Table:
    """End a campaign's game as a loss, with the panic, scars and lost characters that it has so far."""
    table = await server.tables.transact(
        lambda transaction: conceding.concede(transaction, table_id, visitor)
    )
    return server.present(table, visitor)
