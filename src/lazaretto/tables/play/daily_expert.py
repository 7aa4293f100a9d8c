"""How `expert` does on a day's deal. It sees no more than a player does."""

from collections.abc import Awaitable, Callable
from typing import Any

from lazaretto.bots.native.loop import Driver
from lazaretto.bots.planning_bot import PlanningBot
from lazaretto.games import rules_for
from lazaretto.tables.metadata import Seat
from lazaretto.tables.play import dealing, deals

Snapshot = dict[str, Any]
_KEPT = 64
_results: dict[tuple[str, str], tuple[str, int]] = {}


async def result(game: str, day: str, run: Callable[..., Awaitable[tuple[Snapshot, int]]]) -> tuple[str, int]:
    """The outcome, and the turn that it came in. `run` has a bot's process call a function."""
    if (game, day) not in _results:
        seats = [Seat() for _ in range(deals.DAILY_PLAYERS)]
        table = dealing.new(
            "", game, deals.DAILY_DIFFICULTY, seats, seed=deals.daily_seed(game, day), options={}
        )
        snapshot = table.state.snapshot()
        turns = int(table.state.turns > 0)
        while not snapshot["outcome"]:
            snapshot, begun = await run(_play_a_turn, snapshot)
            turns += begun
        if len(_results) >= _KEPT:
            del _results[next(iter(_results))]
        _results[game, day] = snapshot["outcome"], turns
    return _results[game, day]


def _play_a_turn(snapshot: Snapshot) -> tuple[Snapshot, int]:
    """One at a time, so that no table's bot waits for a whole game."""
    state = rules_for(snapshot["game"]).restore(snapshot)
    player, driver, turns = PlanningBot("expert").player, Driver(state), state.turns
    while state.outcome is None and state.turns == turns:
        driver.take(player.decide(state, driver.seat))
    return state.snapshot(), state.turns - turns
