"""Putting a backup into a database. What the database held is kept in a file, if it can be read."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from lazaretto.tables.errors import DatabaseError
from lazaretto.tables.storage import addresses, backup, postgres, sqlite
from lazaretto.tables.storage.backup import CopyResult
from lazaretto.tables.storage.database import Database

_TRIES = 10


def restore(path: Path, address: str, folder: Path, *, replace: bool = False) -> CopyResult:
    """All of `path`, or nothing. Games that it replaces go beside their SQLite file, or into `folder`."""
    file = addresses.file_of(addresses.parse_url(address))
    if file and sqlite.is_part_of(path, file):
        raise DatabaseError("restore-from-database", file=str(path))
    with _opened_copy(path) as source:
        if file is None:
            return _refill(source, address, folder / "postgresql.db", replace)
        if not file.parent.is_dir():
            raise DatabaseError("backup-place", file=str(file))
        if not sqlite.beside(file, "-lock").exists() and sqlite.kind_of(file) == "foreign":
            raise DatabaseError("database-foreign", database=str(file))
        with sqlite.locked(file, alone=True):
            kind = sqlite.kind_of(file)
            if kind == "damaged" and not replace:
                raise DatabaseError("restore-over-damaged", database=str(file))
            if kind in ("damaged", "empty") or (kind == "missing" and sqlite.beside(file, "-wal").exists()):
                return _start_anew(source, file)
            return _refill(source, address, file, replace)


@contextmanager
def _opened_copy(path: Path) -> Iterator[Database]:
    """A copy, as opening it may upgrade it."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "backup.db")
        _copy_with_log(path, copy)
        kind = sqlite.kind_of(copy)
        if kind not in ("backup", "database"):
            raise DatabaseError("backup-unsound", file=str(path))
        with closing(Database.open(str(copy))) as source:
            with source.reading() as connection:
                if kind == "database" and not backup.holds_games(connection):
                    raise DatabaseError("restore-without-log", file=str(path))
            yield source


def _copy_with_log(path: Path, copy: Path) -> None:
    """A server that did not stop cleanly leaves its latest moves in the log."""
    log = sqlite.beside(path.resolve(), "-wal")

    def stamps() -> list[tuple[int, int]]:
        return [
            (found.st_size, found.st_mtime_ns) for found in map(os.stat, filter(Path.exists, (path, log)))
        ]

    for _ in range(_TRIES):
        before = stamps()
        shutil.copyfile(path, copy)
        sqlite.beside(copy, "-wal").unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.copyfile(log, sqlite.beside(copy, "-wal"))
        if stamps() == before:
            return
    raise DatabaseError("database-served", database=str(path))


def _refill(source: Database, address: str, name: Path, replace: bool) -> CopyResult:
    with closing(Database.open(address)) as target, source.reading() as old, target.writing() as new:
        if target.postgres:
            _keep_servers_out(new, str(target))
        kept = None
        try:
            with target.reading() as present:
                occupied = backup.holds_games(present)
            if occupied and not backup.holds_games(old):
                raise DatabaseError("restore-empty", database=str(target))
            if occupied and not replace:
                raise DatabaseError("restore-occupied", database=str(target))
            if occupied:
                with backup.drafted(target, name) as (draft, _):
                    kept = draft.rename(sqlite.unused_name(name, "replaced"))
        except DatabaseError as error:
            if not (replace and error.code == "database-damaged"):
                raise
        tables = backup.game_tables(old)
        if target.postgres:  # This reads no row, so damaged ones do not stop it.
            new.exec_driver_sql(f"TRUNCATE {', '.join(table.name for table in tables)}")
        else:
            for table in reversed(tables):
                new.execute(table.delete())
        return CopyResult(backup.copy_games(old, new), kept)


def _keep_servers_out(connection: sa.Connection, name: str) -> None:
    postgres.lock_schema(connection)
    for _ in range(_TRIES):  # PostgreSQL takes a moment to notice that a server has stopped.
        if connection.scalar(sa.select(sa.func.pg_try_advisory_xact_lock(postgres.SERVING_LOCK))):
            return
        time.sleep(0.2)
    raise DatabaseError("database-served", database=name)


def _start_anew(source: Database, file: Path) -> CopyResult:
    with backup.drafted(source, file) as (draft, games):
        if file.exists() and sys.platform != "win32":  # A service's files may be restored by root.
            with suppress(PermissionError):
                os.chown(draft, file.stat().st_uid, file.stat().st_gid)
        kept = sqlite.set_aside(file, "damaged")
        draft.rename(file)
    Database.open(str(file)).close()
    return CopyResult(games, kept)
