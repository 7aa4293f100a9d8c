"""Locks between processes, which end with their holder however it dies.

They are SQLite's, since the standard library has no other that works on every system, and these are needed
before any library is installed.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def exclusive(path: Path, waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Calls `waiting` again and again for as long as another process holds the lock."""
    with closing(sqlite3.connect(path, timeout=0)) as connection:
        while not _seize(connection):
            waiting()
            time.sleep(0.1)
        yield


@contextmanager
def shared(path: Path) -> Iterator[None]:
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("BEGIN")
        connection.execute("SELECT * FROM sqlite_master").fetchall()
        yield


def is_free(path: Path) -> bool:
    with closing(sqlite3.connect(path, timeout=0)) as connection:
        return _seize(connection)


def _seize(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
