"""What is particular to SQLite: its connections, the files beside a database, and what is in a file."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal

import sqlalchemy as sa

from lazaretto.engine.file_kinds import SQLITE
from lazaretto.tables.errors import DatabaseError

Kind = Literal["missing", "empty", "foreign", "damaged", "database", "backup"]

LITTLE_ROOM = 1_000_000
RESERVE_BYTES = 4_000_000
_PATIENCE_SECONDS = 10
_JOURNALS = ("-wal", "-shm", "-journal")
_WAL_VERSION = b"\2"


def engine(file: Path, begin: str, connections: int) -> sa.Engine:
    made = sa.create_engine(
        sa.URL.create("sqlite", database=str(file)),
        pool_size=connections,
        max_overflow=0,
        connect_args={"timeout": _PATIENCE_SECONDS},
    )

    @sa.event.listens_for(made, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver would not begin a transaction for a read.
        # Wiping every freed page would make a deletion need as much room as the game that it deletes.
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=FAST"):
            connection.execute(f"PRAGMA {pragma}")

    sa.event.listen(made, "begin", lambda connection: connection.exec_driver_sql(begin))
    return made


def pragma(on: sa.Engine, text: str) -> None:
    """For those that cannot run in a transaction."""
    with closing(on.raw_connection()) as connection:
        connection.execute(f"PRAGMA {text}").fetchall()


def failure_kind(error: object, file: Path) -> Literal["full", "damaged", "foreign", "unavailable"]:
    error = getattr(error, "orig", error)
    name = getattr(error, "sqlite_errorname", None) or ""
    if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
        return "full"
    if name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")) and has_little_room(file):
        return "full"
    if name == "SQLITE_NOTADB" and not _was_served(file):
        return "foreign"
    return "damaged" if _is_damage(error) else "unavailable"


def _is_damage(error: object) -> bool:
    name = getattr(error, "sqlite_errorname", None) or ""
    garbled = isinstance(error, UnicodeDecodeError) or str(error).startswith("Could not decode")
    return garbled or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


@contextmanager
def connected(file: Path, patience: float = _PATIENCE_SECONDS) -> Iterator[sqlite3.Connection]:
    """For looking at a file, with failures explained to the host."""
    try:
        with closing(sqlite3.connect(file, patience, isolation_level=None, check_same_thread=False)) as made:
            yield made
    except sqlite3.Error as error:
        raise DatabaseError.of(failure_kind(error, file), str(file), error) from error


def has_little_room(file: Path, wanted: int = 0) -> bool:
    return file.parent.is_dir() and shutil.disk_usage(file.parent).free < wanted + LITTLE_ROOM


def is_sound(connection: sqlite3.Connection, check: str = "integrity_check") -> bool:
    try:
        return bool(connection.execute(f"PRAGMA {check}(1)").fetchone() == ("ok",))
    except sqlite3.Error as error:
        if _is_damage(error):
            return False
        raise


def beside(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def is_part_of(path: Path, file: Path) -> bool:
    """Whether `path` is the database `file`, under any name, or one of the files that go with it."""
    parts = (beside(file, suffix) for suffix in ("", *_JOURNALS, "-lock", "-reserve"))
    return any(
        path.resolve() == part or (path.exists() and part.exists() and path.samefile(part)) for part in parts
    )


def _was_served(file: Path) -> bool:
    return file.name == "lazaretto.db" or beside(file, "-lock").exists()


def kind_of(file: Path) -> Kind:
    """Not for a database that this process has open: closing any handle of a file drops SQLite's locks."""
    if not file.exists():
        return "missing"
    if not file.is_file():
        return "foreign"
    with file.open("rb") as stream:
        header = stream.read(100)
    if not header:
        return "empty"
    if not header.startswith(SQLITE):
        return "damaged" if _was_served(file) else "foreign"
    with connected(file) as connection:
        try:
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if _is_damage(error):
                return "damaged"
            raise
        if names and not names >= {"alembic_version", "tables", "steps"}:
            return "foreign"
        if not is_sound(connection):
            return "damaged"
    return "database" if header[18:19] == _WAL_VERSION or not names else "backup"


def unused_name(file: Path, label: str) -> Path:
    """Beside `file`, with today's date."""
    stem = f"{file.stem}.{label}-{time.strftime('%Y-%m-%d')}"
    names = (file.with_name(f"{stem}{f'-{n}' if n > 1 else ''}{file.suffix}") for n in count(1))
    return next(name for name in names if not any(beside(name, end).exists() for end in ("", *_JOURNALS)))


def set_aside(file: Path, label: str) -> Path:
    """With its journals, which hold its latest moves and would damage any file that took its place."""
    kept = unused_name(file, label)
    for suffix in ("", *_JOURNALS):
        with suppress(FileNotFoundError):
            beside(file, suffix).rename(beside(kept, suffix))
    return kept


@contextmanager
def locked(file: Path, *, alone: bool) -> Iterator[None]:
    """Servers share this lock, and whatever replaces their games needs it alone.

    It is SQLite's own lock on an empty file, so it works on every system, and ends with its process.
    """
    with connected(beside(file, "-lock"), 2 if alone else _PATIENCE_SECONDS) as connection:
        try:
            connection.execute("PRAGMA journal_mode=OFF")
            connection.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            connection.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise DatabaseError(
                "database-served" if alone else "database-restoring", database=str(file)
            ) from None
        yield


class Reserve:
    """A file that only takes up room, so that a full disk has some left for starting and for deleting."""

    def __init__(self, file: Path) -> None:
        self._path = beside(file, "-reserve")

    def top_up(self) -> None:
        missing = RESERVE_BYTES - self._size()
        if missing > 0 and not has_little_room(self._path, missing):
            self._grow(missing)

    @contextmanager
    def spent(self) -> Iterator[None]:
        """What is left of it is taken back at once, before anything else fills the room."""
        size = self._size()
        with suppress(OSError):
            self._path.unlink()
        try:
            yield
        finally:
            if size:
                self._grow(size)

    def _size(self) -> int:
        try:
            return self._path.stat().st_size
        except OSError:
            return 0

    def _grow(self, size: int) -> None:
        with suppress(OSError), self._path.open("ab", buffering=0) as stream:
            stream.write(os.urandom(size))  # Zeros would take no room on a disk that compresses.
