"""Positions that are being set up: checked and drawn, and never stored."""

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from lazaretto.engine.file_kinds import read_as
from lazaretto.games import load_any, load_position
from lazaretto.games.positions import as_entered, with_level
from lazaretto.server.context import Visitor
from lazaretto.server.models.files import FILE_BODY
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.server.routes.saves import Level

router = APIRouter(prefix="/positions", tags=["positions"])


class Preview(ResponseModel):
    position: Json
    entered: Json
    """Only the keys that were given, so that what was left to the seed stays open."""
    impossible: list[Json]
    """What no real table could hold, each as an error's `code` and `details`."""
    view: Json
    aids: Json
    board: Json


def _preview(content: bytes, difficulty: str | None) -> Preview:
    data = with_level(read_as(content, "save", "position").data, difficulty)
    # Through the position format, which refuses a save that stands anywhere but in the actions.
    state = load_position(load_any(data).state.position())
    every_hand = (1 << state.seats) - 1
    view = state.view(None, every_hand)
    return Preview(
        position=state.position(),
        entered=as_entered(state, data),
        impossible=[fault.to_data() for fault in state.rules.impossibilities(state)],
        view=view,
        aids=state.move_annotations(None),
        board=state.board_data(),
    )


@router.post("/import", openapi_extra=FILE_BODY)
async def preview_position(request: Request, visitor: Visitor, difficulty: Level = None) -> Preview:
    """A position or a save as the engine reads it, with a view to draw."""
    return await run_in_threadpool(_preview, await request.body(), difficulty)
