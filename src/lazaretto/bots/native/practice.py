"""Games that the bot plays to learn from, and reading them again as features."""

from typing import Any, Final

from mypy_extensions import i64

from lazaretto.bots.native.judge import Judge
from lazaretto.bots.native.search import Search, follow, team_plan
from lazaretto.engine.moves import Move
from lazaretto.engine.state import State

_MOST_PLANS: Final = 2000


def play(search: Search, state: State, width: i64) -> list[Move]:
    """Plays to the end as one team."""
    log: list[Move] = []
    for _ in range(_MOST_PLANS):
        if state.outcome is not None:
            break
        follow(state, team_plan(search, state, width).moves, log)
    return log


def study(judge: Judge[Any], state: State, seats: list[int], texts: list[str]) -> i64:
    """Replays a game, describing the moments to learn from, and counts them.

    The state has no outcome afterwards if today's rules refuse one of the moves.
    """
    rows: i64 = 0
    for index, text in enumerate(texts):
        found = [move for move in state.moves(seats[index]) if move.text == text]
        if not found:
            break
        if judge.studied(state, found[0]):
            judge.describe(state)
            rows += 1
        found[0].action.apply(state, found[0])
        while state.outcome is None:
            if judge.studied(state, None):
                judge.describe(state)
                rows += 1
            frame = state.top()
            if frame.step.advance(state, frame):
                break
        if state.outcome is not None:
            break
    return rows
