"""Looking back at a game."""

import asyncio
from typing import Any, Literal

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from lazaretto.bots.review import appraise
from lazaretto.server.context import Creator, Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.tables import analysis, review
from lazaretto.tables.play import coaching
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table

router = APIRouter(prefix="/tables/{table_id}", tags=["review"])
_ANALYSES_KEPT = 32


class Moment(ResponseModel):
    ply: int
    turn: int
    view: Json
    aids: Json


class Replay(ResponseModel):
    moments: list[Moment]


class ReviewedPlan(ResponseModel):
    ply: int
    moves: list[str]
    seats: list[int]
    kinds: list[list[str]]
    moved: list[list[Json]]
    win: float
    reasons: list[Json]
    grade: str | None = None


class TurnReview(ResponseModel):
    turn: int
    ply: int
    seat: int
    win: float
    cost: float
    luck: float | None
    better: ReviewedPlan | None
    played: ReviewedPlan | None


class GraphMark(ResponseModel):
    ply: int
    kind: Literal["epidemic", "cure"]
    colour: str | None


class TurningPoint(ResponseModel):
    turn: int
    ply: int
    change: float
    cause: Literal["play", "luck"]


class PlayAndLuck(ResponseModel):
    start: float
    cost: float
    luck: float
    end: float
    turned: TurningPoint


class Analysis(ResponseModel):
    turns: list[TurnReview]
    marks: list[GraphMark]
    summary: PlayAndLuck | None


class Branch(requests.RequestModel):
    ply: requests.Seq
    take: requests.SeatNumber | None = None


@router.get("/replay")
async def get_replay(server: Server, visitor: Visitor, table_id: str) -> Replay:
    """The game after each move, with the hands that you may see now."""
    table = await server.tables.history(table_id, visitor)
    return Replay.model_validate({"moments": await run_in_threadpool(review.replay, table, visitor)})


@router.post("/analysis")
async def analyse(server: Server, visitor: Visitor, table_id: str) -> Analysis:
    """Each turn's chance of winning, and how much of it the choices made gave away."""
    table = await server.tables.get(table_id, visitor)
    analysis.require_open_hands(table, visitor)
    kept, key = server.analyses, (table_id, table.metadata.seq)
    task = kept.get(key)
    if task is None or (task.done() and (task.cancelled() or task.exception())):
        task = kept[key] = asyncio.create_task(_analysed(server, visitor, table_id))
        while len(kept) > _ANALYSES_KEPT:
            del kept[next(iter(kept))]
    found = await asyncio.shield(task)  # others may be waiting for it too
    await coaching.note_help(server.tables, table, visitor)
    return Analysis.model_validate(found)


async def _analysed(server: Server, visitor: str, table_id: str) -> dict[str, Any]:
    table = await server.tables.history(table_id, visitor)
    found = await run_in_threadpool(analysis.stretches, table, visitor)
    appraisals = await server.bot_processes.run_in_parts(visitor, appraise, [stretch for _, stretch in found])
    return await run_in_threadpool(analysis.analysis, table, [start for start, _ in found], appraisals)


@router.post("/branch", status_code=201)
async def branch_table(server: Server, visitor: Creator, table_id: str, body: Branch) -> responses.Table:
    """A new table of your own that goes on from a moment. Refused while a shared game is unfinished."""
    table = await server.tables.history(table_id, visitor)
    branch = await run_in_threadpool(review.branch, table, visitor, body.ply, body.take)

    def work(transaction: Transaction) -> Table:
        old = transaction.load(table_id, visitor)
        if old.metadata.deal_at_stake:
            old.metadata.deal = "branched"  # The branch can show what is still to come here.
            transaction.save(old)
        return transaction.add(branch)

    return server.present(await server.tables.transact(work), visitor)
