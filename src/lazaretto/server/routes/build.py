"""How far the engine's compilation has come."""

from fastapi import APIRouter

from lazaretto.tables import background_build

from ..answers import Answer
from ..context import Visitor

router = APIRouter(tags=["session"])


class Build(Answer):
    progress: float | None


@router.get("/build")
async def get_build(_: Visitor) -> Build:
    """From 0 to 1 while `./play` compiles the engine, and bots are slower; otherwise null."""
    return Build(progress=background_build.progress())
