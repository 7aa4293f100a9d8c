"""Files that hold an option of a new game."""

from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse
from starlette.concurrency import run_in_threadpool

from lazaretto.engine import validation
from lazaretto.engine.file_kinds import read_as
from lazaretto.games.pandemic.box import world
from lazaretto.games.pandemic.example_boards import EXAMPLES
from lazaretto.games.pandemic.own_rules import read_board
from lazaretto.server.context import Visitor
from lazaretto.server.models.files import FILE_BODY
from lazaretto.server.models.responses import Json, ResponseModel

router = APIRouter(prefix="/options", tags=["positions"])


class OptionValue(ResponseModel):
    value: Json


@router.post("/{name}/import", openapi_extra=FILE_BODY)
async def read_option(request: Request, visitor: Visitor, name: Literal["board", "box"]) -> OptionValue:
    """A board or a box file as plain JSON, for `options`. A table checks that it suits the game."""
    return OptionValue(value=await run_in_threadpool(_read, await request.body(), name))


@router.get("/board/{name}")
async def get_example_board(visitor: Visitor, name: str) -> OptionValue:
    """`world`, or one of the example boards that the option `board` lists."""
    if name == "world":
        return OptionValue(value=world())
    return OptionValue(value=await run_in_threadpool(_read, _example(name).read_bytes(), "board"))


@router.get("/board/{name}/file", response_class=FileResponse)
async def download_example_board(name: str) -> FileResponse:
    """An example board as a spreadsheet."""
    path = _example(name)
    return FileResponse(path, media_type="text/csv", filename=path.name)


def _read(content: bytes, kind: str) -> Any:
    data = read_as(content, kind).data
    return read_board(data) if kind == "board" else data


def _example(name: str) -> Path:
    paths = {path.stem: path for path in EXAMPLES}
    return paths[validation.choice(name, "name", "board", paths)]
