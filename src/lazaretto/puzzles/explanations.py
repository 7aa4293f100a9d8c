"""Why a try at a puzzle failed."""

from typing import Any

from lazaretto.bots.evaluators import new_evaluator
from lazaretto.bots.native.exhaustive.turns import ExhaustiveSearch
from lazaretto.engine.bits import count, has
from lazaretto.engine.errors import IllegalMove
from lazaretto.engine.grammar import kinds_of_moves
from lazaretto.engine.moves import Move
from lazaretto.engine.pieces import NONE
from lazaretto.games.cities.state import CityState
from lazaretto.puzzles.attempts import Attempt
from lazaretto.puzzles.collection import shipped

MOST_SHORT = 2  # actions


def explain(puzzle_id: str, moves: list[str]) -> dict[str, Any]:
    attempt = Attempt(shipped()[puzzle_id], moves)
    if attempt.standing != "failed":
        raise IllegalMove("puzzle-not-failed")
    slip = _slip(attempt)
    found = {"slip": slip, "cards": attempt.fatal_cards, "short": None, "lack": None}
    if slip and not attempt.goal.survive:
        found["short"] = _short(attempt)
        found["lack"] = None if found["short"] else _lack(attempt)
    return found


def _way_on(attempt: Attempt, state: CityState) -> list[Move]:
    """The bots' solver is far quicker than the proof, and leaves out only what cannot succeed."""
    return new_evaluator(state.rules.id).curing_line(state, attempt.goal.colour, -1, [])


def _can_succeed(attempt: Attempt, state: CityState) -> bool:
    if not attempt.goal.survive:
        return state.outcome is None and bool(_way_on(attempt, state))
    return ExhaustiveSearch(attempt.goal, attempt.puzzle.moves_tried * 10, True).ways(state) is not None


def _slip(attempt: Attempt) -> dict[str, Any] | None:
    """The move, with its picks so far, that left no way. None if the turn was ended while there was one."""
    tables = attempt.tables
    good = next((at for at in range(len(tables) - 1, 0, -1) if _can_succeed(attempt, tables[at])), 0)
    if good == len(tables) - 1:
        return None
    begun = [at for at in range(good + 1) if not tables[at].picking()]
    return {"step": len(begun)} | _told(
        tables[begun[-1]], [move.text for move in attempt.made[begun[-1] : good + 1]]
    )


def _short(attempt: Attempt) -> dict[str, Any] | None:
    state = attempt.tables[-1].copy()
    for more in range(1, MOST_SHORT + 1) if state.outcome is None else ():
        state.actions += 1
        if line := _way_on(attempt, state):
            return {"actions": more} | _told(state, [move.text for move in line])
    return None


def _lack(attempt: Attempt) -> dict[str, Any] | None:
    """Of a wanted cure, too few cards in the current hand."""
    state = attempt.tables[-1]
    pawn = state.current()
    for colour, name in state.box.named_colours:
        cards = state.board.coloured(colour)
        held, needs = count(pawn.hand & cards), state.cure_needs(pawn, colour)
        if attempt.goal.colour in (colour, NONE) and cards and not has(state.cured, colour) and held < needs:
            return {"seat": pawn.seat, "colour": name, "held": held, "needs": needs}
    return None


def _told(state: CityState, moves: list[str]) -> dict[str, Any]:
    return {"moves": moves, "kinds": kinds_of_moves(state, moves)}
