"""Many tables of four connected clients: the time from a move to the last seat's update.

Each table moves every five seconds, staggered. Time is counted from when the move was due to be sent, so
a server that falls behind cannot hide it.
"""

import argparse
import asyncio
import gc
import json
import random
import resource
import secrets
import statistics
import sys
import time
from typing import Any

import uvloop
from server_bench import conditions, cpu_seconds, megabytes, percentile, running
from websockets.asyncio.client import connect

from lazaretto.bots import BOTS

SEATS = 4
PERIOD = 5
RUNS = 3


class Line:
    """A kept-alive HTTP connection, light enough to leave the processor to the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, token: str, method: str, path: str, body: object) -> Any:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        content = json.dumps(body)
        writer.write(
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        if head[9:10] != b"2":
            raise RuntimeError(answer.decode())
        return json.loads(answer)


class Table:
    def __init__(self, port: int, number: int) -> None:
        self.port, self.line, self.chance = port, Line(port), random.Random(number)
        self.tokens = [secrets.token_urlsafe(18) for _ in range(SEATS)]
        self.seen: list[dict[str, Any]] = [{"seq": -1}] * SEATS
        self.updated = asyncio.Event()
        self.listeners: list[asyncio.Task[None]] = []

    async def sit_down(self) -> None:
        call, host = self.line.call, self.tokens[0]
        choices = {"game": "pandemic", "lobby": True, "seats": [{}] + [{"open": True}] * (SEATS - 1)}
        table = await call(host, "POST", "/tables", choices)
        self.path = f"/tables/{table['id']}"
        for seat, token in enumerate(self.tokens):
            if seat:
                await call(token, "POST", "/join", {"token": table["links"]["invite"]})
                await call(token, "POST", f"{self.path}/seats/{seat}/take", {})
            await call(token, "PATCH", f"{self.path}/seats/{seat}", {"allow_people": True, "stops": "never"})
        await call(host, "PATCH", self.path, {"paused": True})  # So that the clients alone set the pace.
        await call(host, "POST", f"{self.path}/start", {})
        self.listeners = [asyncio.create_task(self.listen(seat)) for seat in range(SEATS)]
        await self.everyone_at(0)

    async def listen(self, seat: int) -> None:
        url = f"ws://127.0.0.1:{self.port}/api/v1{self.path}/socket"
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        async with connect(url, additional_headers=headers, proxy=None, ping_interval=None) as socket:
            async for text in socket:
                self.seen[seat] = json.loads(text)["table"]
                self.updated.set()

    async def everyone_at(self, seq: int) -> None:
        async with asyncio.timeout(30):
            while any(table["seq"] < seq for table in self.seen):
                self.updated.clear()
                await self.updated.wait()

    async def play(self, start: float, moves: int) -> list[float]:
        times = []
        for due in (start + PERIOD * number for number in range(moves)):
            await asyncio.sleep(due - time.perf_counter())
            if self.seen[0]["status"] == "over":
                break
            seat, seq = self.seen[0]["views"][0]["prompt"]["seat"], self.seen[0]["seq"]
            move = self.chance.choice(self.seen[seat]["views"][0]["moves"])
            body = {"seq": seq, "request": str(seq), "moves": [move]}
            await self.line.call(self.tokens[seat], "POST", f"{self.path}/moves", body)
            await self.everyone_at(seq + 1)
            times.append((time.perf_counter() - due) * 1000)
        return times


async def keep_a_bot_thinking(server: Any) -> None:
    line, seats = Line(server.port), [{"bot": BOTS[-1]}] * SEATS
    while True:
        table = await line.call(
            server.key, "POST", "/tables", {"game": "pandemic", "seats": seats, "pace": "instant"}
        )
        while table["status"] != "over":
            await asyncio.sleep(0.5)
            table = await line.call(server.key, "GET", f"/tables/{table['id']}", None)


async def measure(server: Any, count: int, seconds: int, bot: bool) -> int:
    tables = [Table(server.port, number) for number in range(count)]
    for first in range(0, count, 10):
        await asyncio.gather(*(table.sit_down() for table in tables[first : first + 10]))
    background = [listener for table in tables for listener in table.listeners]
    if bot:
        background.append(asyncio.create_task(keep_a_bot_thinking(server)))
    gc.disable()  # The clients' own pauses are not the server's.
    tails, errors = [], []
    for run in range(1, RUNS + 1):
        start, cpu = time.perf_counter() + 0.2, cpu_seconds(server)
        plays = (table.play(start + PERIOD * n / count, seconds // PERIOD) for n, table in enumerate(tables))
        results = await asyncio.gather(*plays, return_exceptions=True)
        errors += [result for result in results if isinstance(result, BaseException)]
        times = [one for result in results if isinstance(result, list) for one in result]
        tails.append(percentile(times, 0.99))
        print(
            f"Run {run}: {len(times)} moves, median {percentile(times, 0.5):.1f} ms, 99% {tails[-1]:.1f} ms, "
            f"{(cpu_seconds(server) - cpu) * 1000 / len(times):.1f} ms of CPU a move"
        )
    errors += [task.exception() or RuntimeError("A socket closed") for task in background if task.done()]
    company = f", with the bot {BOTS[-1]} thinking" if bot else ""
    print(f"{count} tables{company}: 99% in {statistics.median(tails):.1f} ms (the median of {RUNS} runs)")
    print(f"{megabytes(server):.0f} MB, {len(errors)} errors", *map(repr, errors[:3]))
    for task in background:
        task.cancel()
    await asyncio.gather(*background, return_exceptions=True)
    return len(errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=15, help="of each run")
    parser.add_argument("--bot", action="store_true", help="keep the strongest bot playing meanwhile")
    arguments = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (10_000 if hard < 0 else min(hard, 10_000), hard))
    with running(arguments.postgres, arguments.workers) as (server, _):
        errors = uvloop.run(measure(server, arguments.tables, arguments.seconds, arguments.bot))
    print(conditions(arguments.postgres))
    sys.exit(errors > 0)


if __name__ == "__main__":
    main()
