"""Positions that are being set up: checked and drawn, and never stored."""

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from lazaretto.engine.reading import read_json
from lazaretto.games import load_any, load_position

from ..answers import Answer, Json
from ..context import Visitor
from .saves import FILE_BODY

router = APIRouter(prefix="/positions", tags=["positions"])


class Preview(Answer):
    position: Json
    view: Json
    aids: Json
    board: Json


def _preview(content: bytes) -> Preview:
    # Through the position format, which refuses a save that stands anywhere but in the actions.
    state = load_position(load_any(read_json(content)).state.position())
    every_hand = (1 << state.seats) - 1
    view = state.view(None, every_hand)
    return Preview(position=state.position(), view=view, aids=state.aids(None), board=state.board_data())


@router.post("/import", openapi_extra=FILE_BODY)
async def preview_position(request: Request, visitor: Visitor) -> Preview:
    """A position or a save as the engine reads it, with a view to draw."""
    return await run_in_threadpool(_preview, await request.body())
