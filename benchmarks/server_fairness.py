"""The time of one visitor's hint, on an idle server and beside another visitor's bots or long review.

Every case times the same hints. It fails if their median is over three times the idle one.
"""

import argparse
import json
import random
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from server_bench import Visitor, conditions, percentile, running

import lazaretto

SEEDS = range(8)
ROUNDS = 3
MOST = 3


@contextmanager
def bot_tables(server: Any, count: int) -> Iterator[None]:
    """A new visitor's, so that a whole allowance of bots' work lies before them."""
    owner = Visitor(server.http)
    lobbies = [owner.create(seats=[{"bot": "expert"}] * 2, pace="instant", lobby=True) for _ in range(count)]
    for place in lobbies:
        time.sleep(1 / 30)  # The rate of requests that a visitor is allowed.
        place.post("/start")
    yield
    playing = sum(place.get()["status"] == "playing" for place in lobbies[-20:])
    assert playing, "The bots had finished before the hints did"
    for place in lobbies:
        time.sleep(1 / 30)
        place.send("DELETE").raise_for_status()


@contextmanager
def long_review(server: Any) -> Iterator[None]:
    """A game's moves over and over, some 1,500 in all, reviewed again as soon as the review ends."""
    game, chance = lazaretto.new("cure", seed=1), random.Random(1)
    while not game.outcome:
        game.play(chance.choice(game.moves()))
    save = json.loads(game.dumps())
    turns = save["moves"][: max(n for n, move in enumerate(save["moves"]) if move.get("new_turn")) + 1]
    moves = turns * (1500 // len(turns))
    place = Visitor(server.http).load(save | {"moves": moves, "move_count": len(moves)})
    done, reviews = threading.Event(), []

    def review() -> None:
        while not done.is_set():
            reviews.append(place.post("/analysis"))

    thread = threading.Thread(target=review)
    thread.start()
    yield
    done.set()
    thread.join()
    assert reviews, "The review failed"


def hint_times(server: Any, company: AbstractContextManager[None]) -> list[float]:
    asker, times = Visitor(server.http), []
    places = [asker.create(seed=seed) for seed in SEEDS]
    with company:
        for number, place in enumerate(places * ROUNDS):
            time.sleep(0.05 + number * 0.037 % 0.1)  # Or each would come just as another job began.
            start = time.perf_counter()
            place.post("/hint")
            times.append((time.perf_counter() - start) * 1000)
    return times


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    ratios = []
    for name, company in {
        "100 bot tables": lambda server: bot_tables(server, 100),
        "300 bot tables": lambda server: bot_tables(server, 300),
        "a long review": long_review,
    }.items():
        with running(postgres=False) as (server, _):
            Visitor(server.http).create().post("/hint")  # Starts the bots' process.
            idle = statistics.median(hint_times(server, nullcontext()))
            times = hint_times(server, company(server))
        ratios.append(statistics.median(times) / idle)
        print(
            f"Beside {name}: median {statistics.median(times):.0f} ms, {ratios[-1]:.1f} times the idle "
            f"{idle:.0f} ms; 90% within {percentile(times, 0.9):.0f} ms",
            flush=True,
        )
    print(conditions(postgres=False))
    sys.exit(max(ratios) > MOST)


if __name__ == "__main__":
    main()
