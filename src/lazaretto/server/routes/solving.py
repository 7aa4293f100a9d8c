"""Whether a lost game could have been won."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StrictInt
from starlette.concurrency import run_in_threadpool

from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.tables import solving

router = APIRouter(prefix="/tables/{table_id}", tags=["review"])


class SolveStage(requests.RequestModel):
    stage: Annotated[StrictInt, Field(ge=0, lt=solving.STAGES)]


class WinningGame(ResponseModel):
    moments: list[Json]
    entries: list[responses.Entry]


class SolveResult(ResponseModel):
    stages: int
    win: WinningGame | None


@router.post("/solve")
async def solve_table(server: Server, visitor: Visitor, table_id: str, body: SolveStage) -> SolveResult:
    """One short stage of a search for a win in a lost game, with every card known. Begin with stage 0."""
    table = await server.tables.history(table_id, visitor)
    start, number = await run_in_threadpool(solving.stage, table, body.stage)
    moves = await server.bot_processes.run_part(
        visitor, "solve", solving.search, start.state.snapshot(), number
    )
    win = await run_in_threadpool(solving.replay, start, moves) if moves else None
    return SolveResult.model_validate({"stages": solving.STAGES, "win": win})
