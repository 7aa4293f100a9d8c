"""What the server's benchmarks share: a real server on loopback, in a folder of its own."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import lazaretto

sys.path.append(str(Path(__file__).parent.parent / "tests" / "server"))

from postgres_cluster import Cluster
from server_process import ServerProcess
from visitors import Visitor

__all__ = ["Visitor", "conditions", "cpu_seconds", "megabytes", "percentile", "running"]


@contextmanager
def running(postgres: bool, workers: int = 1) -> Iterator[tuple[Any, str]]:
    """The server, and its database's address."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = str(folder / "games.db")
        if postgres:
            cluster = Cluster()
            stack.callback(cluster.close)
            database = cluster.new_database()
        server = ServerProcess(folder, "--database", database, "--workers", str(workers))
        stack.callback(server.stop)
        yield server, database


def megabytes(server: Any) -> float:
    """The resident memory of the server with its workers and bots."""
    return sum(process.memory_info().rss for process in server.family()) / 1e6


def cpu_seconds(server: Any) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in server.family())


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def conditions(postgres: bool) -> str:
    engine = "compiled" if lazaretto.COMPILED else "uncompiled"
    store = "PostgreSQL" if postgres else "SQLite"
    return f"{store}, {engine} engine, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"
