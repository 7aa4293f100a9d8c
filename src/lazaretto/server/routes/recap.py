"""What the end screen tells."""

from typing import Literal

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from lazaretto.server.context import Server, Visitor
from lazaretto.server.models.responses import ResponseModel
from lazaretto.tables.recap import recap

router = APIRouter(prefix="/tables/{table_id}", tags=["review"])


class RecapMargin(ResponseModel):
    kind: Literal["outbreaks", "turns", "cubes", "track", "bag"]
    left: int
    of: int
    colour: str | None


class RecapSeat(ResponseModel):
    cures: list[str]
    deeds: dict[str, int]


class RecapFrame(ResponseModel):
    turn: int
    pieces: dict[str, dict[str, int]]
    pawns: list[str]
    cured: list[str]
    outbreaks: list[str]
    epidemics: int


class Recap(ResponseModel):
    tallies: dict[str, int]
    margins: list[RecapMargin]
    objectives_short: int | None
    seats: list[RecapSeat]
    frames: list[RecapFrame]


@router.get("/recap")
async def get_recap(server: Server, visitor: Visitor, table_id: str) -> Recap:
    """The game so far in brief: how near each defeat came, who did what, and the table turn by turn."""
    table = await server.tables.history(table_id, visitor)
    return Recap.model_validate(await run_in_threadpool(recap, table))
