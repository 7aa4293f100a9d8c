"""Files that hold an option of a new game."""

from typing import Literal

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from lazaretto.engine.file_kinds import read_as
from lazaretto.server.context import Visitor
from lazaretto.server.models.files import FILE_BODY
from lazaretto.server.models.responses import Json, ResponseModel

router = APIRouter(prefix="/options", tags=["positions"])


class OptionValue(ResponseModel):
    value: Json


@router.post("/{name}/import", openapi_extra=FILE_BODY)
async def read_option(request: Request, visitor: Visitor, name: Literal["board", "box"]) -> OptionValue:
    """A board or a box file as plain JSON, for `options`. The game checks it when a table is made."""
    return OptionValue(value=(await run_in_threadpool(read_as, await request.body(), name)).data)
