"""A backup is an SQLite database, whichever kind it was taken from, and restores into either kind."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from . import schema
from .database import Database
from .errors import DatabaseError

_BATCH = 500
# Host keys belong to a machine, and any of them owns the host's games.
_COPIED = [table for table in schema.metadata.sorted_tables if table is not schema.hosts]


def back_up(source: Database, path: Path) -> int:
    """Copy one moment of `source`, which may be serving, and return the number of tables."""
    if source.file and path.exists() and path.samefile(source.file):
        raise DatabaseError("backup-over-database", file=str(path))
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise DatabaseError("backup-place", file=str(path))
    # Written beside the target and then renamed, so that a failure never spoils an earlier backup.
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".lazaretto-") as folder:
        draft = Path(folder, "backup.db")
        with closing(Database.open(str(draft))) as target, source.reading() as old, target.writing() as new:
            count = _copy(old, new)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")
        draft.chmod(0o600)
        os.replace(draft, path)
    return count


def restore(path: Path, target: Database, *, replace: bool = False) -> int:
    """Fill `target` from a backup in one transaction, and return the number of tables."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "backup.db")))  # Opening may upgrade it.
        if not _is_sound(copy):
            raise DatabaseError("backup-unsound", file=str(path))
        with closing(Database.open(str(copy))) as source, source.reading() as old, target.writing() as new:
            if not replace and (_count(new, schema.tables) or _count(new, schema.campaigns)):
                raise DatabaseError("restore-occupied", database=str(target))
            for table in reversed(_COPIED):
                new.execute(table.delete())
            return _copy(old, new)


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("SELECT 1 FROM alembic_version, tables, steps LIMIT 1")
            return bool(connection.execute("PRAGMA quick_check").fetchone() == ("ok",))
    except sqlite3.Error:
        return False


def _copy(old: sa.Connection, new: sa.Connection) -> int:
    for table in _COPIED:
        rows = old.execute(sa.select(table).execution_options(yield_per=_BATCH)).mappings()
        for batch in rows.partitions():
            new.execute(table.insert(), [dict(row) for row in batch])
    return _count(new, schema.tables)


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(table)) or 0
