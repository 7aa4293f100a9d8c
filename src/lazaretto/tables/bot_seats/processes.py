"""Bots think in worker processes, which are sent views and names and nothing else."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from importlib import import_module
from typing import Any, TypeVar

from lazaretto import bots
from lazaretto.bots.planning_bot import PlanningBot
from lazaretto.engine.errors import InvalidInput
from lazaretto.tables.access import tokens
from lazaretto.tables.access.rate_limit import RateLimit
from lazaretto.tables.bot_seats import background_build
from lazaretto.tables.bot_seats.fair_queue import FairQueue
from lazaretto.tables.errors import OverLimit, Unavailable

T = TypeVar("T")


def known_bot(name: str) -> str:
    """Only built-in bots may sit: `module:Class` would run a visitor's choice of code."""
    if name not in bots.BOTS:
        raise InvalidInput("bot", "no-such-bot", bot=name, choices=", ".join(bots.BOTS))
    return name


class _Process:
    """One worker process, started when first needed."""

    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None
        self.task: asyncio.Task[None] | None = None
        """What feeds it, for as long as there is work."""
        self._on_finished_build = False

    async def run(self, work: Callable[[], T]) -> tuple[T, float]:
        """The result, and the CPU time that it took."""
        if not self._on_finished_build and background_build.finished():
            self._on_finished_build = True
            if self.pool:
                self.pool.shutdown(wait=False)
            self.pool = None
        pool = self.pool = self.pool or _new_pool()
        try:
            return await asyncio.wrap_future(pool.submit(_timed, work))
        except BrokenExecutor as error:
            if self.pool is pool:
                self.pool = None
            raise Unavailable("bot-interrupted") from error


@dataclass(eq=False)
class _Job:
    payer: str
    work: Callable[[], Any]
    process: _Process | None = None
    """None if any will do."""
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class BotProcesses:
    """Shares the processes between visitors, and charges their CPU time to the visitor who asked.

    A process is handed one short job at a time, so a hint waits for no more than that.
    """

    def __init__(self, processes: int, rate_limit: RateLimit) -> None:
        self._processes = [_Process() for _ in range(processes)]
        self._queue: FairQueue[_Job] = FairQueue()
        self._rate_limit = rate_limit
        self._asking: set[tuple[str, str]] = set()

    def wait(self, visitor: str) -> int:
        """The seconds until this visitor's bots may think again."""
        return self._rate_limit.wait(visitor)

    def warm(self) -> None:
        """Starts a process if there is none, as that takes longer than a first hint."""
        if not any(one.pool or one.task for one in self._processes):
            self._processes[0].task = asyncio.create_task(self._feed(self._processes[0]))

    async def choose(self, payer: str, table_id: str, name: str, view: dict[str, Any]) -> str | None:
        # A table keeps to one process, where its bots remember their plans.
        process = self._processes[zlib.crc32(table_id.encode()) % len(self._processes)]
        move: str | None = await self._submit(_Job(payer, partial(_choose, table_id, name, view), process))
        return move

    async def win_with(self, payer: str, view: dict[str, Any], people: list[int]) -> list[tuple[int, str]]:
        work = partial(PlanningBot("quick").win_with, view, people)
        line: list[tuple[int, str]] = await self._submit(_Job(payer, work))
        return line

    async def run_urgent(
        self, visitor: str, work: Callable[..., T], *arguments: Any, kind: str = "hint"
    ) -> T:
        """Run a short module-level function, such as a hint, before all other work."""
        with self._admitted(visitor, kind):
            result: T = await self._submit(_Job(visitor, partial(work, *arguments)), urgent=True)
        return result

    async def run_in_parts(self, visitor: str, work: Callable[[Any], T], parts: Iterable[Any]) -> list[T]:
        """Run a long job, such as a review, a part at a time, so that others get their turns between."""
        with self._admitted(visitor, "review"):
            return [await self._submit(_Job(visitor, partial(work, part)), ahead=True) for part in parts]

    async def run_part(self, visitor: str, kind: str, work: Callable[..., T], *arguments: Any) -> T:
        """Run one part of a long job in which each part depends on the last."""
        with self._admitted(visitor, kind):
            result: T = await self._submit(_Job(visitor, partial(work, *arguments)))
        return result

    def close(self) -> None:
        for process in self._processes:
            if process.task:
                process.task.cancel()
            if process.pool:
                process.pool.shutdown(cancel_futures=True)

    @contextmanager
    def _admitted(self, visitor: str, kind: str) -> Iterator[None]:
        """One request of each kind at a time, within the allowance."""
        wait = self.wait(visitor)
        if wait or ((visitor, kind) in self._asking and visitor != tokens.HOST):
            raise OverLimit("bots-busy", seconds=wait or 1)
        self._asking.add((visitor, kind))
        try:
            yield
        finally:
            self._asking.discard((visitor, kind))

    def _submit(self, job: _Job, *, urgent: bool = False, ahead: bool = False) -> asyncio.Future[Any]:
        self._queue.add(job.payer, job, urgent=urgent, ahead=ahead)
        idle = [one for one in self._processes if one.task is None and job.process in (None, one)]
        if process := min(idle, key=lambda one: one.pool is None, default=None):
            process.task = asyncio.create_task(self._feed(process))
        return job.answer

    async def _feed(self, process: _Process) -> None:
        try:
            if process.pool is None:
                # Starting is slow, and another process may come free first. A failure recurs with the job.
                with suppress(Exception):
                    await process.run(_warm_up)
            while job := self._queue.take(lambda waiting: waiting.process in (None, process)):
                if not job.answer.cancelled():
                    await self._do(job, process)
        finally:
            process.task = None

    async def _do(self, job: _Job, process: _Process) -> None:
        with suppress(asyncio.InvalidStateError):  # Whoever asked has given up meanwhile.
            try:
                result, seconds = await process.run(job.work)
            except Exception as error:
                job.answer.set_exception(error)
            else:
                self._rate_limit.spend(job.payer, seconds)
                job.answer.set_result(result)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come first.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _warm_up() -> None:
    import_module("lazaretto.bots.coach.judging")


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), time.process_time() - start


@lru_cache(64)
def _bot(table_id: str, seat: int, name: str) -> bots.Bot:
    return bots.bot(name, seed=zlib.crc32(f"{table_id}:{seat}".encode()))


def _choose(table_id: str, name: str, view: dict[str, Any]) -> str | None:
    move = _bot(table_id, view["seat"], name).choose(view)
    return None if move is None else str(move)
