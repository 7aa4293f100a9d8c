"""Looking back at a game."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from lazaretto.bots.review import appraise
from lazaretto.server.context import Creator, Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.tables import review
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table

router = APIRouter(prefix="/tables/{table_id}", tags=["review"])


class Moment(ResponseModel):
    ply: int
    turn: int
    view: Json
    aids: Json


class Replay(ResponseModel):
    moments: list[Moment]


class BetterPlan(ResponseModel):
    ply: int
    moves: list[str]
    kinds: list[list[str]]
    moved: list[list[Json]]
    win: float
    reasons: list[Json]


class TurnReview(ResponseModel):
    turn: int
    ply: int
    seat: int
    win: float
    cost: float
    better: BetterPlan | None


class Analysis(ResponseModel):
    turns: list[TurnReview]


class Branch(requests.RequestModel):
    ply: requests.Seq


@router.get("/replay")
async def get_replay(server: Server, visitor: Visitor, table_id: str) -> Replay:
    """The game after each move, with the hands that you may see now."""
    table = await server.tables.history(table_id, visitor)
    return Replay.model_validate({"moments": await run_in_threadpool(review.replay, table, visitor)})


@router.post("/analysis")
async def analyse(server: Server, visitor: Visitor, table_id: str) -> Analysis:
    """Each turn's chance of winning, and how much of it the choices made gave away."""
    table = await server.tables.history(table_id, visitor)
    found = await run_in_threadpool(review.stretches, table, visitor)
    appraisals = await server.bot_processes.run_in_parts(visitor, appraise, [stretch for _, stretch in found])
    return Analysis.model_validate({"turns": review.turns([start for start, _ in found], appraisals)})


@router.post("/branch", status_code=201)
async def branch_table(server: Server, visitor: Creator, table_id: str, body: Branch) -> responses.Table:
    """A new table of your own that goes on from a moment. Refused while a shared game is unfinished."""
    table = await server.tables.history(table_id, visitor)
    branch = await run_in_threadpool(review.branch, table, visitor, body.ply)

    def work(transaction: Transaction) -> Table:
        old = transaction.load(table_id, visitor)
        if old.metadata.deal_at_stake:
            old.metadata.deal = "branched"  # The branch can show what is still to come here.
            transaction.save(old)
        return transaction.add(branch)

    return server.present(await server.tables.transact(work), visitor)
