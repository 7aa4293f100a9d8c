"""The CPU time of every route, on usual data and on ten times as much.

It fails if a route is left out, or if a cost grows over twice as fast as the request and its answer.
"""

import argparse
import gc
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from fastapi.testclient import TestClient
from route_data import USUAL, World
from route_requests import REQUESTS, WHOLE_HISTORY, Request
from server_bench import conditions

from lazaretto.server import app, pages
from lazaretto.server.settings import Limits, Settings
from lazaretto.tables.campaigns import campaign_store

SCALE = 10
RUNS = 5
SLACK = 2


def left_out() -> set[str]:
    """The routes with no request here, and the requests with no route."""
    routes = [route for module in [*app.route_modules(), pages] for route in module.router.routes]
    return REQUESTS.keys() ^ {
        f"{method} {route.path}"
        for route in [*routes, *pages.client_routes(Path())]
        for method in getattr(route, "methods", ["WEBSOCKET"])
        if method != "HEAD"
    }


@contextmanager
def world(scale: int) -> Iterator[World]:
    """In this process, whose CPU time does not depend on what else the machine does."""
    rates = ("visitor_requests", "address_requests", "address_tables", "chat_messages", "bot_seconds")
    limits = Limits(**dict.fromkeys(rates, (1e6, 1e6)), tables=10**6)
    campaign_store.CAMPAIGNS_EACH = 10**6
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "assets").mkdir()
        (folder / "sealed").mkdir()
        for file in ("index.html", "assets/client.js", "sealed/picture.svg"):
            (folder / file).write_text("Lazaretto\n" * 1000 * scale)
        settings = Settings(str(folder / "games.db"), static=folder, limits=limits)
        with TestClient(app.create_app(settings), "http://localhost", headers={"Host": "localhost"}) as http:
            yield World(http, scale)


def cost(request: Request) -> tuple[float, int]:
    """Milliseconds, the bots' processes included, and the bytes of the request and its answer."""

    def bots() -> float:
        return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())

    theirs, ours = bots(), time.process_time()
    answer = request()
    seconds = time.process_time() - ours + bots() - theirs
    if isinstance(answer, str):
        return seconds * 1000, len(answer)
    assert answer.is_success, answer.text
    return seconds * 1000, len(answer.request.content) + len(answer.content) + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="time only the routes that hold one of these words")
    only = parser.parse_args().only
    if missing := left_out():
        sys.exit(f"route_requests.py and the server differ in: {', '.join(sorted(missing))}")
    print("Usual:", ", ".join(f"{count} {name}" for name, count in USUAL.items()))
    rows = []
    with world(1) as usual, world(SCALE) as large:
        gc.freeze()  # As the server does.
        for route, prepare in REQUESTS.items():
            if only and not any(word in route for word in only):
                continue
            runs = [[cost(prepare(one)) for one in (usual, large)] for _ in range(RUNS)]
            (small, few), (big, many) = (sorted(costs)[RUNS // 2] for costs in zip(*runs, strict=True))
            allowed = SCALE if route in WHOLE_HISTORY else max(1, many / few)
            rows.append((big / small / allowed, route, small, big, allowed))
    print(f"{'':50}{'usual ms':>9}{'large ms':>9}{'cost':>7}{'answer':>7}")
    for _, route, small, big, allowed in sorted(rows, reverse=True):
        print(f"{route:50}{small:9.1f}{big:9.1f}{big / small:6.1f}x{allowed:6.1f}x")
    print(f"{len(rows)} routes; {conditions(postgres=False)}")
    sys.exit(max(rows)[0] > SLACK)


if __name__ == "__main__":
    main()
