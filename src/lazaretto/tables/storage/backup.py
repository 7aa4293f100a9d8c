"""A backup is an SQLite database, whichever kind it was taken from, and restores into either kind."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from lazaretto.tables.errors import DatabaseError
from lazaretto.tables.storage import schema, sqlite, upgrading
from lazaretto.tables.storage.database import Database
from lazaretto.tables.storage.faults import FAILURES

_BATCH = 500
_IDS = "SELECT id FROM tables UNION ALL SELECT id FROM campaigns"


@dataclass(frozen=True)
class CopyResult:
    games: int
    kept: Path | None = None
    """Where what was there before has gone."""


def back_up(source: Database, path: Path, *, overwrite: bool = False) -> CopyResult:
    """Copy one moment of `source`, which may be serving. An earlier backup there is kept beside it."""
    path = path.resolve()
    previous = path.with_name(f"{path.stem}.previous{path.suffix}")
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise DatabaseError("backup-place", file=str(path))
    found = _what_is_at(path, source, overwrite)
    earlier = _ids_in(path) if found == "backup" else set()
    if earlier and _what_is_at(previous, source, overwrite) == "database":
        raise DatabaseError("backup-over-other", file=str(previous))

    with drafted(source, path) as (draft, games), ExitStack() as stack:
        now, kept = _ids_in(draft), None
        if earlier and not now and not overwrite:
            raise DatabaseError("backup-empty", database=str(source), file=str(path))
        if found == "database":
            stack.enter_context(sqlite.locked(path, alone=True))
        if found == "damaged":
            kept = sqlite.set_aside(path, "damaged")
        elif found == "database" or (earlier and earlier.isdisjoint(now)):
            # These are another database's games, and a second slip must not push them out.
            kept = sqlite.set_aside(path, "replaced")
        elif earlier:
            kept = path.replace(previous)
        os.replace(draft, path)
    return CopyResult(games, kept)


@contextmanager
def drafted(source: Database, path: Path) -> Iterator[tuple[Path, int]]:
    """A whole copy, ready to be renamed to `path`, and the number of its games."""
    if source.file:
        with sqlite.connected(source.file) as connection:
            if not sqlite.is_sound(connection):  # Copying reads only some pages, and believes them.
                raise DatabaseError("database-damaged", database=str(source))
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".lazaretto-") as folder:
        draft = Path(folder, "backup.db")
        draft.touch(0o600)
        engine = sqlite.engine(draft, "BEGIN", 1)
        with source.reading() as old:
            try:
                with engine.begin() as new:
                    # As the source is, not upgraded: an older release may still be serving it.
                    upgrading.upgrade(new, source.revision or schema.REVISION)
                    games = copy_games(old, new)
            except FAILURES as error:
                if sqlite.failure_kind(error, draft) == "full":
                    raise DatabaseError("database-full", database=str(path)) from None
                raise
            finally:
                engine.dispose()
        yield draft, games


def game_tables(connection: sa.Connection) -> list[sa.Table]:
    """Parents first. Host keys belong to a machine, and any of them owns the host's games."""
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name not in ("hosts", "alembic_version")]


def copy_games(old: sa.Connection, new: sa.Connection) -> int:
    """Between two databases of one revision, of which at least one is a backup."""
    tables = game_tables(old if new.dialect.name == "postgresql" else new)
    if old.dialect.name == "postgresql":  # Before the first read, so that no restore empties them meanwhile.
        old.exec_driver_sql(f"LOCK {', '.join(table.name for table in tables)} IN ACCESS SHARE MODE")
    for table in tables:
        rows = old.execute(sa.select(table).execution_options(yield_per=_BATCH)).mappings()
        for batch in rows.partitions():
            new.execute(table.insert(), [dict(row) for row in batch])
    return new.scalar(sa.select(sa.func.count()).select_from(schema.tables)) or 0


def holds_games(connection: sa.Connection) -> bool:
    return connection.scalar(sa.text(f"{_IDS} LIMIT 1")) is not None


def _what_is_at(path: Path, source: Database, overwrite: bool) -> sqlite.Kind:
    if source.file and sqlite.is_part_of(path, source.file):
        raise DatabaseError("backup-over-database", file=str(path))
    kind = sqlite.kind_of(path)
    if kind == "damaged" and sqlite.beside(path, "-lock").exists():
        kind = "database"
    if kind in ("foreign", "database") and not overwrite:
        raise DatabaseError("backup-over-other", file=str(path))
    return kind


def _ids_in(path: Path) -> set[str]:
    with sqlite.connected(path) as connection:
        return {found for (found,) in connection.execute(_IDS)}
