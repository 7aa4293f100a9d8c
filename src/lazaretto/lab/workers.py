"""Spread numbered pieces of work over this process, several, or a Dask cluster, and get them back in order.

Order makes a run's result the same wherever it was played, and keeps a stopped run a fair sample: one that
kept whatever finished first would favour short games, which are mostly lost.
"""

import contextlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

from lazaretto.engine.errors import InvalidInput

A = TypeVar("A")
T = TypeVar("T")
Work = Callable[[A], T]

MOST_JOBS = 1024
BATCH_SECONDS = 0.25
LARGEST_BATCH = 2000
# Batches wait for the oldest, so there must be enough behind it to keep every worker busy meanwhile.
BATCHES_A_WORKER = 6
CONNECT_SECONDS = 10


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Work[A, T], numbers: Sequence[A], jobs: int = 1, cluster: str | None = None
) -> Generator[T]:
    """Yield `work(number)` for each number. Unless this process does it all, `work` must pickle."""
    if cluster:
        with _dask(cluster) as client:
            submit = partial(client.submit, pure=False)
            yield from _batched(work, numbers, submit, lambda: sum(client.nthreads().values()))
    elif min(jobs, len(numbers)) > 1:
        with _processes(jobs) as pool:
            yield from _batched(work, numbers, partial(_submit, pool), lambda: jobs)
    else:
        yield from map(work, numbers)


def _batched(
    work: Work[A, T], numbers: Sequence[A], submit: Callable[..., Any], count_workers: Callable[[], int]
) -> Iterator[T]:
    pending: deque[Any] = deque()
    size, workers, counted = 1, 1, -1.0
    while numbers or pending:
        if time.monotonic() > counted + 1:  # A cluster can grow or shrink on the way.
            workers, counted = max(count_workers(), 1), time.monotonic()
        while numbers and len(pending) < workers * BATCHES_A_WORKER:
            pending.append(submit(_do_batch, work, numbers[:size]))
            numbers = numbers[size:]
        results, seconds = pending.popleft().result()
        fitting = int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))
        size = max(1, min(fitting, 2 * size, LARGEST_BATCH, len(numbers) // workers))
        yield from results


def _do_batch(work: Work[A, T], numbers: Sequence[A]) -> tuple[list[T], float]:
    start = time.monotonic()
    return [work(number) for number in numbers], time.monotonic() - start


@contextlib.contextmanager
def _processes(jobs: int) -> Iterator[ProcessPoolExecutor]:
    # Forking is unsafe beside the progress bar's thread, and Windows cannot do it.
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))
    try:
        yield pool
    except BrokenProcessPool:
        raise InvalidInput("jobs", "worker-died") from None
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _submit(pool: ProcessPoolExecutor, *call: Any) -> Any:
    """A worker started here inherits the blocked signal, or an early Ctrl-C would print its traceback."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        return pool.submit(*call)


def _start_worker(lifeline: Any) -> None:
    """Leave Ctrl-C to the parent, and end the moment that it lets go or dies, even in mid-game."""

    def end_with_parent() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextlib.contextmanager
def _dask(address: str) -> Iterator[Any]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import CommClosedError
    except ImportError:
        raise InvalidInput("cluster", "needs-extra", extra="cluster") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InvalidInput("cluster", "no-cluster", address=address) from None
    # Dask would log the tracebacks of a lost connection.
    with _silenced("distributed.batched"), _silenced("distributed.client"), client:
        try:
            yield client
        except KilledWorker:
            raise InvalidInput("cluster", "worker-died") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError | CommClosedError):
                raise
            raise InvalidInput("cluster", "cluster-lost", address=address) from None


@contextlib.contextmanager
def _silenced(name: str) -> Iterator[None]:
    logger = logging.getLogger(name)
    before, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = before
