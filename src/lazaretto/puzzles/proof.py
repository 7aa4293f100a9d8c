"""Proving a puzzle by trying every move."""

import hashlib
import json
from typing import Any

from lazaretto.bots.native.exhaustive.draws import Unprovable, draw_is_harmless, losing_cards
from lazaretto.bots.native.exhaustive.turns import ExhaustiveSearch
from lazaretto.engine.moves import Move
from lazaretto.games import load_position
from lazaretto.games.cities.state import CityState
from lazaretto.puzzles import solutions
from lazaretto.puzzles.collection import Puzzle, PuzzleAim, goal_of

MOST_SOLUTIONS = 3
# A wrong defence is explained by the same search, while the player waits.
_MOST_MOVES = {"win": 1_200_000, "cure": 1_200_000, "survive": 160_000}
_GROWTH = 16  # for each action, about: a table that is too wide is given up early


def _an_action_short(state: CityState) -> CityState:
    short = state.copy()
    short.actions -= 1
    return short


def _wins(state: CityState, line: list[Move]) -> bool:
    after = state.copy()
    for move in line:
        after.apply(move)
    return after.outcome == "won"


def prove(deal: int, position: dict[str, Any], aim: PuzzleAim, colour: str | None) -> Puzzle | None:
    """None unless every move can be tried, none shows a hidden card, and few solutions exist, all tight."""
    state = load_position(position)
    assert isinstance(state, CityState)
    search = ExhaustiveSearch(goal_of(state, aim, colour), _MOST_MOVES[aim])
    try:
        if aim == "survive" and not (draw_is_harmless(state) and losing_cards(state, every_draw=True)):
            return None
        if ExhaustiveSearch(search.goal, search.most // _GROWTH).ways(_an_action_short(state)):
            return None
        fork = search.ways(state)
        lines = solutions.distinct_solutions(state, fork) if fork else []
    except Unprovable:
        return None
    if not 0 < len(lines) <= MOST_SOLUTIONS:
        return None
    if aim == "survive" and any(_wins(state, line) for line in lines):
        return None  # That is a puzzle of another kind.
    ideas = solutions.shared_ideas(state, aim, lines)
    return Puzzle(
        id=hashlib.sha256(json.dumps([aim, colour, position], sort_keys=True).encode()).hexdigest()[:8],
        deal=deal,
        aim=aim,
        colour=colour,
        grade=solutions.grade(solutions.hardness(aim, state.actions, ideas, lines)),
        ideas=ideas,
        solutions=len(lines),
        moves_tried=search.tried,
        solution=[move.text for move in lines[0]],
        position=position,
    )
