"""What a client needs to word a plan and to draw it."""

from typing import Any

from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.facts import Fact
from lazaretto.engine.grammar import kinds_of_moves
from lazaretto.engine.record import play
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State


def preview(state: State, moves: list[str], seat: int) -> dict[str, Any]:
    """For each move of a seat's plan, its arguments' `kinds` and the facts of the pawns that it `moved`."""
    return {"kinds": kinds_of_moves(state, moves, seat), "moved": _pawns_moved(state, moves, seat)}


def _pawns_moved(state: State, moves: list[str], seat: int) -> list[list[Fact]]:
    state = state.determinize(seat, Rng(0))  # so that the answer tells nothing hidden
    moved: list[list[Fact]] = []
    for move in moves:
        try:
            entry = play(state, move)
        except IllegalMove:  # it needs a card or a die that was imagined otherwise
            moved.append([])
            continue
        moved.append([fact for fact in entry.facts if fact["kind"] == "moved"])
        state = entry.after or state
    return moved
