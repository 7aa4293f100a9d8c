"""Real tables: correcting the game to match the board, and going on to the next."""

from functools import partial
from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, Response
from pydantic import Field, model_validator

from lazaretto.engine import corrections
from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.server.routes.moves import act
from lazaretto.tables.play import real_tables
from lazaretto.tables.table import Table

router = APIRouter(prefix="/tables/{table_id}", tags=["real tables"])


class Correction(requests.Chosen):
    position: dict[str, Any] | None = Field(None, description="The `draft`, as it should be.")
    card: requests.Word | None = Field(None, description="One of the question's `impossible` answers.")
    instead: requests.Word | None = Field(None, description="With `card`: one of the question's `instead`.")
    outcome: requests.Word | None = Field(None, description="Ends the game.")
    before: list[requests.Word] = Field(default_factory=list, max_length=10)

    @model_validator(mode="after")
    def _one_change(self) -> "Correction":
        if [self.position, self.card, self.outcome].count(None) != 2:
            raise ValueError("give one of position, card and outcome")
        return self


class DraftRequest(requests.RequestModel):
    position: dict[str, Any] | None = None


class CorrectionDraft(ResponseModel):
    seq: int
    position: Json
    impossible: list[Json]
    view: Json
    aids: Json
    board: Json


class Sequel(ResponseModel):
    game: str
    difficulty: str
    seats: list[Json]
    options: Json


@router.post("/draft")
async def draft_correction(
    server: Server, visitor: Visitor, table_id: str, body: DraftRequest | None = None
) -> CorrectionDraft:
    """The game as a position to correct; or, given one, how it would then stand. Nothing is changed."""
    table = await server.tables.get(table_id, visitor)
    table.require_seated(visitor)
    real_tables.require_real(table)
    state = table.state
    if body and body.position is not None:
        state = corrections.redrawn(state, body.position)
    known = [fault.to_data() for fault in state.rules.impossibilities(table.state)]
    faults = [fault.to_data() for fault in state.rules.impossibilities(state)]
    return CorrectionDraft(
        seq=table.metadata.seq,
        position=corrections.draft_of(state),
        impossible=[fault for fault in faults if fault not in known],
        view=state.view(None),
        aids=state.move_annotations(None),
        board=state.board_data(),
    )


@router.post("/corrections", response_model=responses.Table)
async def correct_table(server: Server, visitor: Visitor, table_id: str, body: Correction) -> Response:
    """Make the game match the real board, take a card that should be impossible, or declare the game over."""
    if body.card is not None:
        change = partial(corrections.answer_anyway, card=body.card, instead=body.instead)
    elif body.outcome is not None:
        change = partial(corrections.declare_outcome, outcome=body.outcome)
    else:
        change = partial(corrections.correct, draft=body.position)

    def edit(connection: sa.Connection, table: Table, request: str) -> None:
        seats = table.require_seated(visitor)
        real_tables.require_real(table)
        if body.card is not None and corrections.setting_up(table.state):
            real_tables.retell(connection, table, body.card, body.instead, request)
        else:
            real_tables.correct(table, seats, body.before, change, request)

    return await act(server, visitor, table_id, body, edit)


@router.get("/sequel")
async def get_sequel(server: Server, visitor: Visitor, table_id: str) -> Sequel:
    """What to send to `POST /tables` for the next game after a finished one, with the marks that it left."""
    return Sequel(**real_tables.sequel(await server.tables.get(table_id, visitor)))
