"""What has gone wrong with a database, and how each failure is told to a visitor and to the host."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import exc

from lazaretto.tables.errors import Conflict, DatabaseError, TableError, Unavailable
from lazaretto.tables.storage import postgres, sqlite

log = logging.getLogger("lazaretto")

FAILURES = (exc.DBAPIError, exc.TimeoutError, sqlite3.Error)
_QUIET_SECONDS = 30


class Locked(Unavailable):
    """Another transaction holds what this one needs."""


class Faults:
    def __init__(self, name: str, file: Path | None) -> None:
        self.damaged = False
        self.full = False
        """A write has failed for want of room, and nobody has found room since."""
        self._name, self._file = name, file
        self._inode: int | None = None
        self._quiet_until = 0.0

    def watch_file(self) -> None:
        self._inode = self._file.stat().st_ino if self._file else None

    def check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and every move would be lost at the next start."""
        if self._file is None or self._inode is None:
            return
        try:
            found = self._file.stat()
        except OSError:
            found = None
        if found is None or found.st_ino != self._inode:
            self.report(f"{self._name} was moved or deleted. Put it back, or restart the server.")
            raise Unavailable("store-unavailable")
        if not found.st_size:
            self.note_damage()
            raise Unavailable("store-damaged")

    def note_damage(self) -> None:
        if not self.damaged:
            log.error(DatabaseError("database-damaged", database=self._name))
        self.damaged = True

    def for_visitor(self, error: Exception) -> TableError:
        kind = self.kind_of(error)
        if kind == "locked":
            return Locked("store-unavailable")
        if kind == "untranslatable":
            return Conflict("store-encoding")
        if kind in ("damaged", "foreign"):
            self.note_damage()
            return Unavailable("store-damaged")
        self.report(f"The database failed: {getattr(error, 'orig', error)}")
        self.full |= kind == "full"
        return Unavailable(f"store-{kind}")

    @contextmanager
    def explained_to_host(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            raise DatabaseError.of(self.kind_of(error), self._name, error) from error

    def kind_of(self, error: object) -> str:
        if self._file:
            return sqlite.failure_kind(error, self._file)
        return postgres.FAILURE_KINDS.get(
            getattr(getattr(error, "orig", None), "sqlstate", ""), "unavailable"
        )

    def report(self, message: str) -> None:
        """Now and then only: the log may be on the disk that is full."""
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            log.error(message)
