"""The waits for a hint, the coach, its warning and a review over HTTP, in games that `casual` plays."""

import argparse
import json
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from server_bench import Visitor, conditions, cpu_seconds, running

import lazaretto
from lazaretto.games import GAMES

ROUTES = ("/hint", "/coach", "/warning", "/analysis")
EVERY = 4  # turns


def questions(name: str, seed: int) -> Iterator[tuple[str, str]]:
    """Each route, with the save at which it is asked."""
    game, bot = lazaretto.new(name, players=2 + seed % 3, seed=seed), lazaretto.bot("casual")
    turn, hinted = 0, -1
    while game.outcome is None:
        view = game.view(game.seat)
        move = str(bot.choose(view))
        if turn % EVERY == 0 and hinted < turn and "end" in view["moves"]:
            hinted = turn
            yield "/hint", game.dumps()
        if turn % EVERY == 0 and move == "end":
            yield from ((route, game.dumps()) for route in ("/coach", "/warning"))
        turn += sum(fact["kind"] == "turn-started" for fact in game.play(move))
    yield "/analysis", game.dumps()


def timed(server: Any, place: Any, route: str) -> tuple[float, float]:
    """Seconds by the clock, and of the server's and its bots' CPU."""
    cpu, start = cpu_seconds(server), time.perf_counter()
    place.post(route)
    return time.perf_counter() - start, cpu_seconds(server) - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each kind")
    seeds = range(parser.parse_args().games)
    with running(postgres=False) as (server, _):
        place = Visitor(server.http).create()
        print("The first hint: {:.2f} s, {:.2f} s of CPU".format(*timed(server, place, "/hint")))
        print("Median (worst) seconds of CPU")
        print("| Game | Hint | Coach | Warning | Review |\n|---|--:|--:|--:|--:|")
        for name in GAMES:
            times, visitor = defaultdict(list), Visitor(server.http)
            for route, save in (question for seed in seeds for question in questions(name, seed)):
                place = visitor.load(json.loads(save))
                times[route].append(timed(server, place, route)[1])
                place.send("DELETE", "")
            cells = [f"{statistics.median(times[one]):.2f} ({max(times[one]):.2f})" for one in ROUTES]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print(conditions(postgres=False))


if __name__ == "__main__":
    main()
