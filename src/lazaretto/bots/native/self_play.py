"""Games that the bot plays to learn from, and reading them again as features."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.native.search import Plan, Search, follow, team_plan
from lazaretto.engine.moves import Move
from lazaretto.engine.rng import Rng
from lazaretto.engine.state import State

_MOST_PLANS: Final = 2000
_RIVALS: Final = 8


class Detour:
    """What would have happened, on the same deal, had another plan been played after `ply` moves."""

    def __init__(self, ply: int, moves: list[Move]) -> None:
        self.ply = ply
        self.moves = moves


def play(search: Search, state: State, width: i64) -> list[Move]:
    """Plays to the end as one team."""
    return _play_until(search, state, width, _MOST_PLANS, [])


def explore(
    search: Search, state: State, width: i64, rng: Rng, percent: i64, turns: i64
) -> tuple[list[Move], list[Detour]]:
    """Plays to the end, and at a share of the decisions also tries a rival plan for some turns."""
    log: list[Move] = []
    detours: list[Detour] = []
    for _ in range(_MOST_PLANS):
        if state.outcome is not None:
            break
        scored = search.scored
        plan = team_plan(search, state, width)
        if search.scored > scored and rng.below(100) < percent:
            rivals: list[Plan] = [one for one in search.leading(_RIVALS, 2) if one.moves != plan.moves]
            if rivals:
                other = state.copy()
                moves: list[Move] = []
                follow(other, rivals[rng.below(len(rivals))].moves, moves)
                detours.append(
                    Detour(len(log), _play_until(search, other, width, state.turns + turns, moves))
                )
        follow(state, plan.moves, log)
    return log, detours


def _play_until(search: Search, state: State, width: i64, last_turn: i64, log: list[Move]) -> list[Move]:
    for _ in range(_MOST_PLANS):
        if state.outcome is not None or state.turns > last_turn:
            break
        follow(state, team_plan(search, state, width).moves, log)
    return log


def notation(moves: list[Move]) -> list[str]:
    return [f"{move.seat} {move.text}" for move in moves]


def study(evaluator: Evaluator[Any], state: State, moves: list[str]) -> i64:
    """Replays moves, describing the moments to learn from. Their count; or -1 if today's rules refuse one."""
    rows: i64 = 0
    for written in moves:
        text = written[2:]
        found = [move for move in state.moves(ord(written[0]) - ord("0")) if move.text == text]
        if not found or state.outcome is not None:
            return -1
        rows += _study_move(evaluator, state, found[0])
    return rows


def _study_move(evaluator: Evaluator[Any], state: State, move: Move) -> i64:
    rows: i64 = 0
    if evaluator.studied(state, move):
        evaluator.describe(state)
        rows += 1
    move.action.apply(state, move)
    while state.outcome is None:
        if evaluator.studied(state, None):
            evaluator.describe(state)
            rows += 1
        if state.top().advance(state):
            break
    return rows
