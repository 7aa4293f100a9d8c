"""Bots think in worker processes, which are sent views and names and nothing else."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
import zlib
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import lru_cache
from typing import Any, TypeVar

from lazaretto import bots
from lazaretto.engine.errors import InvalidInput

from . import tokens
from .allowance import Allowance
from .errors import OverLimit, Unavailable

T = TypeVar("T")


def known_bot(name: str) -> str:
    """Only built-in bots may sit: `module:Class` would run a visitor's choice of code."""
    if name not in bots.BOTS:
        raise InvalidInput("bot", "no-such-bot", bot=name, choices=", ".join(bots.BOTS))
    return name


class Thinkers:
    """Processes that start when first needed. Their CPU time is charged to the visitor who asked."""

    def __init__(self, processes: int, allowance: Allowance) -> None:
        self._pools: list[ProcessPoolExecutor | None] = [None] * processes
        self._allowance = allowance
        self._asking: set[str] = set()

    def wait(self, visitor: str) -> int:
        """The seconds until this visitor's bots may think again."""
        return 0 if visitor == tokens.HOST else self._allowance.wait(visitor)

    async def choose(self, payer: str, table_id: str, name: str, view: dict[str, Any]) -> str | None:
        return await self._run(payer, table_id, _choose, table_id, name, view)

    async def consult(self, visitor: str, work: Callable[..., T], *arguments: Any) -> T:
        """Run a module-level function for a visitor who is waiting: one at a time, within the allowance."""
        wait = self.wait(visitor)
        if wait or (visitor in self._asking and visitor != tokens.HOST):
            raise OverLimit("bots-busy", seconds=wait or 1)
        self._asking.add(visitor)
        try:
            return await self._run(visitor, visitor, work, *arguments)
        finally:
            self._asking.discard(visitor)

    def close(self) -> None:
        for pool in filter(None, self._pools):
            pool.shutdown(cancel_futures=True)

    async def _run(self, payer: str, key: str, work: Callable[..., T], *arguments: Any) -> T:
        # A table keeps to one process, where its bots remember their plans.
        index = zlib.crc32(key.encode()) % len(self._pools)
        pool = self._pools[index]
        if pool is None:
            pool = self._pools[index] = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
        try:
            result, seconds = await asyncio.wrap_future(pool.submit(_timed, work, *arguments))
        except BrokenExecutor as error:
            if self._pools[index] is pool:
                self._pools[index] = None
            raise Unavailable("bot-interrupted") from error
        self._allowance.spend(payer, seconds)
        return result


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come first.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _timed(work: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    start = time.process_time()
    return work(*arguments), time.process_time() - start


@lru_cache(64)
def _bot(table_id: str, seat: int, name: str) -> bots.Bot:
    return bots.bot(name, seed=zlib.crc32(f"{table_id}:{seat}".encode()))


def _choose(table_id: str, name: str, view: dict[str, Any]) -> str | None:
    move = _bot(table_id, view["seat"], name).choose(view)
    return None if move is None else str(move)
