"""How far the engine's compilation has come."""

from fastapi import APIRouter

from lazaretto.server.context import Visitor
from lazaretto.server.models.responses import ResponseModel
from lazaretto.tables.bot_seats import background_build

router = APIRouter(tags=["session"])


class BuildProgress(ResponseModel):
    progress: float | None


@router.get("/build")
async def get_build(_: Visitor) -> BuildProgress:
    """From 0 to 1 while `./play` compiles the engine, and bots are slower; otherwise null."""
    return BuildProgress(progress=background_build.progress())
