"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
import logging
import selectors
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy import exc

from .errors import DatabaseError, Unavailable
from .schema import REVISION

T = TypeVar("T")

log = logging.getLogger("lazaretto")

_THREADS = 4
_QUIET_SECONDS = 30
_MIGRATION_LOCK = 0x1A2A
_DISK_FULL = "53100"


def parse_url(text: str) -> sa.URL:
    """A database address, or the plain path of an SQLite file."""
    try:
        url = sa.make_url(text) if "://" in text else sa.URL.create("sqlite", database=text)
    except (exc.ArgumentError, ValueError):
        raise DatabaseError("database-address") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise DatabaseError("database-kind", kind=backend)
    if not url.database or url.database == ":memory:":
        raise DatabaseError("database-address")
    return sa.URL.create("sqlite", database=str(Path(url.database).expanduser()))


def _sqlite_engine(url: sa.URL, begin: str, connections: int) -> sa.Engine:
    engine = sa.create_engine(url, pool_size=connections, max_overflow=0, connect_args={"timeout": 10})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver would not begin a transaction for a read.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _postgres_engine(url: sa.URL, isolation: str) -> sa.Engine:
    # Short time-outs turn a database that has gone silent into a refusal, not a wait.
    patience = {"connect_timeout": 5, "tcp_user_timeout": 10_000}
    try:
        engine = sa.create_engine(url, pool_size=_THREADS, isolation_level=isolation, connect_args=patience)
    except ImportError:
        raise DatabaseError("database-driver") from None

    @sa.event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # An idle connection has something to read only if it was closed. A ping would cost a round trip.
        with selectors.DefaultSelector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            if selector.select(0):
                raise exc.DisconnectionError

    return engine


class Database:
    """Runs functions of a connection in a transaction, off the event loop.

    A read sees one moment. SQLite has a single writer; on PostgreSQL writers lock the rows they change.
    """

    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self.postgres = self.url.get_backend_name() == "postgresql"
        self.file = None if self.postgres else Path(str(self.url.database))
        if self.postgres:
            self._writer = _postgres_engine(self.url, "READ COMMITTED")
            self._reader = _postgres_engine(self.url, "REPEATABLE READ")
        else:
            self._writer = _sqlite_engine(self.url, "BEGIN IMMEDIATE", 1)
            self._reader = _sqlite_engine(self.url, "BEGIN", _THREADS)
        self._writers = ThreadPoolExecutor(_THREADS if self.postgres else 1, "store-write")
        self._readers = ThreadPoolExecutor(_THREADS, "store-read")
        self._inode: int | None = None
        self._quiet_until = 0.0

    @classmethod
    def open(cls, address: str, *, create: bool = True) -> "Database":
        """Connect, and make or upgrade the tables."""
        database = cls(address)
        if not create and database.file and not database.file.exists():
            raise DatabaseError("database-missing", database=str(database))
        try:
            with database._writer.begin() as connection:
                if not create and not sa.inspect(connection).has_table("steps"):
                    raise DatabaseError("database-missing", database=str(database))
                _migrate(connection)
        except exc.DBAPIError as error:
            database.close()
            raise DatabaseError("database-closed", database=str(database), reason=str(error.orig)) from None
        except DatabaseError:
            database.close()
            raise
        database._inode = database._current_inode()
        return database

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql"))

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self._reader.dispose()
        self._writer.dispose()

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(self._reader)

    def writing(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(self._writer)

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        return await asyncio.wrap_future(self._readers.submit(self._run, self._reader, work))

    async def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Returns once the transaction is on disk."""
        return await asyncio.wrap_future(self._writers.submit(self._run, self._writer, work))

    def _run(self, engine: sa.Engine, work: Callable[[sa.Connection], T]) -> T:
        with self._transaction(engine) as connection:
            return work(connection)

    @contextmanager
    def _transaction(self, engine: sa.Engine) -> Iterator[sa.Connection]:
        # SQLite would go on writing to a deleted file, and every move would be lost at the next start.
        if self._current_inode() != self._inode:
            self._complain(f"{self} was moved or deleted. Put it back, or restart the server.")
            raise Unavailable("store-unavailable")
        try:
            with engine.begin() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = getattr(error, "orig", error)
            self._complain(f"The database failed: {cause}")
            raise Unavailable("store-full" if _out_of_space(cause) else "store-unavailable") from error

    def _complain(self, message: str) -> None:
        """Now and then only: the log may be on the disk that is full."""
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            log.error(message)

    def _current_inode(self) -> int | None:
        try:
            return self.file.stat().st_ino if self.file else None
        except OSError:
            return None


def _out_of_space(cause: object) -> bool:
    sqlite = getattr(cause, "sqlite_errorname", None)
    return sqlite in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE") or (
        getattr(cause, "sqlstate", None) == _DISK_FULL
    )


def _migrate(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if sa.inspect(connection).has_table("alembic_version"):
        found = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or ""
        if found == REVISION:
            return
        if found > REVISION:
            raise DatabaseError("database-newer")

    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "lazaretto.tables:migrations")
    command.upgrade(config, "head")
