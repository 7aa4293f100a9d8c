"""Puzzles. Nothing is stored: each request carries all the moves so far."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from lazaretto.puzzles import collection, solutions
from lazaretto.puzzles.attempts import Attempt, Standing
from lazaretto.puzzles.collection import Grade, Puzzle, PuzzleAim
from lazaretto.puzzles.explanations import explain
from lazaretto.puzzles.threats import threatened
from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.tables.errors import NotFound
from lazaretto.tables.play import deals
from lazaretto.tables.play.previews import preview

router = APIRouter(prefix="/puzzles", tags=["puzzles"])


class PuzzleSummary(ResponseModel):
    id: str
    game: str
    expanded: bool
    aim: PuzzleAim
    colour: str | None
    grade: Grade
    ideas: list[str]


class PuzzleList(ResponseModel):
    puzzles: list[PuzzleSummary]
    ideas: list[str]
    today: str


class MoveLine(ResponseModel):
    moves: list[str]
    kinds: list[list[str]]


class PuzzleSolution(MoveLine):
    moved: list[list[Json]]


class PuzzleSetting(ResponseModel):
    board: Json
    threatened: list[str]
    solutions: int
    solution: PuzzleSolution


class PuzzleMoves(requests.RequestModel):
    moves: Annotated[list[requests.Word], Field(max_length=60)]


class PuzzleTable(ResponseModel):
    standing: Standing
    views: list[Json]
    aids: list[Json]
    active: int
    routes: list[Json]
    entries: list[responses.Entry]


class Slip(MoveLine):
    step: int


class Shortfall(MoveLine):
    actions: int


class CardsLacking(ResponseModel):
    seat: int
    colour: str
    held: int
    needs: int


class PuzzleFailure(ResponseModel):
    slip: Slip | None
    """The move that left no way."""
    short: Shortfall | None
    lack: CardsLacking | None
    cards: list[str]
    """The infection cards that lose."""


async def _puzzle(puzzle_id: str) -> Puzzle:
    if puzzle_id not in collection.shipped():
        raise NotFound("no-puzzle")
    return collection.shipped()[puzzle_id]


Chosen = Annotated[Puzzle, Depends(_puzzle)]


@router.get("")
async def list_puzzles(visitor: Visitor) -> PuzzleList:
    """All of them, the easiest first, and the id of today's."""
    today = collection.of_the_day(date.fromisoformat(deals.today())).id
    puzzles = list(collection.shipped().values())
    return PuzzleList.model_validate({"puzzles": puzzles, "ideas": list(solutions.IDEAS), "today": today})


@router.get("/{puzzle_id}")
async def get_puzzle(visitor: Visitor, puzzle: Chosen) -> PuzzleSetting:
    """Its board, the infection cards that a defence must allow for, and one solution."""
    state = puzzle.start()
    return PuzzleSetting(
        board=state.board_data(),
        threatened=threatened(state) if puzzle.aim == "survive" else [],
        solutions=puzzle.solutions,
        solution=PuzzleSolution(moves=puzzle.solution, **preview(state, puzzle.solution, state.turn)),
    )


def _table(puzzle: Puzzle, moves: list[str]) -> PuzzleTable:
    attempt = Attempt(puzzle, moves)
    state, playing = attempt.state, attempt.standing == "open"
    seats = range(state.seats)
    return PuzzleTable(
        standing=attempt.standing,
        views=[state.view(seat) | ({} if playing else {"moves": []}) for seat in seats],
        aids=[state.move_annotations(seat) for seat in seats],
        active=state.seat(),
        routes=state.routes(state.turn) if playing and state.top().kind == "actions" else [],
        entries=[
            responses.Entry(seq=ply, ply=ply, seat=move.seat, move=move.text, facts=move.facts)
            for ply, move in enumerate(attempt.made, 1)
        ],
    )


@router.post("/{puzzle_id}/moves")
async def try_puzzle(visitor: Visitor, puzzle: Chosen, body: PuzzleMoves) -> PuzzleTable:
    """The table after these moves from the start, and whether they solve the puzzle."""
    return await run_in_threadpool(_table, puzzle, body.moves)


@router.post("/{puzzle_id}/failure")
async def explain_puzzle(
    server: Server, visitor: Visitor, puzzle: Chosen, body: PuzzleMoves
) -> PuzzleFailure:
    """Why these moves fail."""
    found = await server.bot_processes.run_urgent(visitor, explain, puzzle.id, body.moves, kind="puzzle")
    return PuzzleFailure.model_validate(found)
