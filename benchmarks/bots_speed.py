"""Positions that the search scores a second, on one core, by CPU time; and its peak memory. POSIX only."""

import resource
import statistics
import sys
import time

from yardstick import yardstick

import lazaretto
from lazaretto.bots import registry
from lazaretto.bots.native import self_play
from lazaretto.engine.rng import Rng
from lazaretto.games import rules_for

RUNS = 7
GAMES_A_RUN = 12
BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


def speed(game: str, bot: str, run: int) -> float:
    """Over whole games, with the turn's search as wide as that bot's."""
    rules, planner = rules_for(game), registry.planner(game, bot)
    start = time.process_time()
    for number in range(run * GAMES_A_RUN, (run + 1) * GAMES_A_RUN):
        state = rules.blank(rules.players[number % len(rules.players)])
        state.begin(number)
        self_play.explore(planner.search, state, planner.effort.width, Rng(0), 0, 0)
    return planner.search.scored / (time.process_time() - start)


if __name__ == "__main__":
    game = sys.argv[1] if len(sys.argv) > 1 else "pandemic"
    print(f"Compiled: {lazaretto.COMPILED}.")
    for bot in ("quick", "expert"):
        # A busy machine slows both, so each run has its own yardstick.
        runs = [(speed(game, bot, run), yardstick()) for run in range(RUNS)]
        rate, ratio = statistics.median(r for r, _ in runs), statistics.median(r / unit for r, unit in runs)
        print(f"{bot}: {rate:,.0f} positions a second, {ratio:.2f} for each unit of the yardstick")
    lazaretto.simulate(game, "expert", 1, players=4, seed=1)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * BYTES_A_UNIT / 1e6:.0f} MB")
