"""Decisions a second in uniformly random play, on one core, by CPU time, set-up included."""

import argparse
import random
import statistics
import time
from collections.abc import Callable

from yardstick import yardstick

import lazaretto
from lazaretto.games import GAMES

RUNS = 5


def simulated(game: str, games: int, seed: int) -> int:
    """What `lazaretto simulate GAME --bot random --jobs 1` does."""
    return int(lazaretto.simulate(game, "random", games, seed=seed)["decisions"])


def through_the_api(game: str, games: int, seed: int) -> int:
    """A user's own loop over `moves()` and `play()`, which check each move and keep facts and history."""
    choose = random.Random(seed).choice
    decisions = 0
    for number in range(games):
        table = lazaretto.new(game, seed=seed * games + number)
        while table.outcome is None:
            table.play(choose(table.moves()))
            decisions += 1
    return decisions


def speed(play: Callable[[str, int, int], int], game: str, games: int) -> float:
    """The median of a few runs, after one that makes the move objects."""
    play(game, games // 10, 0)
    rates = []
    for seed in range(1, RUNS + 1):
        start = time.process_time()
        decisions = play(game, games, seed)
        rates.append(decisions / (time.process_time() - start))
    return statistics.median(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES, metavar="GAME")
    arguments = parser.parse_args()
    unit = yardstick()
    print(f"Yardstick: {unit:,.0f}. Compiled: {lazaretto.COMPILED}.\n")
    print("| Game | `simulate` | Ratio | `moves()` and `play()` | Ratio |\n|---|--:|--:|--:|--:|")
    for game in arguments.games:
        rates = speed(simulated, game, 4000), speed(through_the_api, game, 500)
        print(
            f"| {game} |", " | ".join(f"{rate:,.0f} | {rate / unit:.2f}" for rate in rates), "|", flush=True
        )


if __name__ == "__main__":
    main()
