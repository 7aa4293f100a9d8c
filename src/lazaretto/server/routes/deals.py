"""The deal of the day, deals as links, and results."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from lazaretto.games import load_any, rules_for
from lazaretto.server.context import Creator, Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.requests import Word
from lazaretto.server.models.responses import ResponseModel
from lazaretto.tables import saves
from lazaretto.tables.metadata import Seat
from lazaretto.tables.people import statistics
from lazaretto.tables.play import dealing, deals
from lazaretto.tables.storage import store

router = APIRouter(tags=["deals"])


class Deal(requests.RequestModel):
    game: Word
    difficulty: Word
    seed: Word
    roles: Annotated[list[Word | None], Field(max_length=8)]
    options: dict[Word, Any] = Field(default_factory=dict)


class Daily(requests.RequestModel):
    game: Word


class Result(ResponseModel):
    game: str
    difficulty: str | None
    role: str | None
    games: int
    wins: int
    known_games: int
    known_wins: int
    house_games: int
    house_wins: int
    real_games: int
    real_wins: int


class Statistics(ResponseModel):
    results: list[Result]


async def _deal(server: Server, visitor: str, deal: Deal, origin: str) -> responses.Table:
    seats = [Seat(role=role, holders=[visitor]) for role in deal.roles]
    table = dealing.new(visitor, deal.game, deal.difficulty, seats, seed=deal.seed, options=deal.options)
    table.metadata.deal = origin
    return server.present(await server.tables.add(table), visitor)


@router.post("/deals/daily", status_code=201)
async def play_daily_deal(server: Server, visitor: Creator, body: Daily) -> responses.Table:
    """A table with today's deal, which is the same for everyone and changes at midnight UTC."""
    game = rules_for(body.game).id
    seed, roles = deals.daily_seed(game, deals.today()), [None] * deals.DAILY_PLAYERS
    deal = Deal(game=game, difficulty=deals.DAILY_DIFFICULTY, seed=seed, roles=[*roles])
    return await _deal(server, visitor, deal, "daily")


@router.post("/deals", status_code=201)
async def play_deal(server: Server, visitor: Creator, body: Deal) -> responses.Table:
    """A table with a deal that somebody passed on."""
    return await _deal(server, visitor, body, "linked")


@router.post("/lessons", status_code=201)
async def play_lesson(server: Server, visitor: Creator, position: dict[str, Any]) -> responses.Table:
    """A table from a position, which counts in no statistics."""
    table = await run_in_threadpool(lambda: saves.table_from_record(visitor, load_any(position), "lesson"))
    return server.present(await server.tables.add(table), visitor)


@router.get("/tables/{table_id}/deal")
async def get_deal(server: Server, visitor: Visitor, table_id: str) -> Deal:
    """A finished game's deal, to pass on."""
    table = await server.tables.get(table_id, visitor)
    opening = await server.database.read(lambda connection: store.opening(connection, table_id))
    return Deal(**deals.deal_of(table.metadata, opening))


@router.get("/statistics")
async def get_statistics(server: Server, visitor: Visitor, helped: bool | None = None) -> Statistics:
    """Your finished games by difficulty and by role, with each kind of game counted apart."""
    results = await server.database.read(lambda connection: statistics.results(connection, visitor, helped))
    return Statistics.model_validate({"results": results})
