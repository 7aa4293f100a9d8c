"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from typing import Literal, TypeVar

import sqlalchemy as sa

from lazaretto.tables.errors import DatabaseError, Unavailable
from lazaretto.tables.storage import addresses, postgres, sqlite, upgrading
from lazaretto.tables.storage.faults import FAILURES, Faults, Locked
from lazaretto.tables.storage.schema import REVISION

T = TypeVar("T")
Purpose = Literal["serve", "change", "read"]


LOCK_SECONDS = 2  # Less than a stopping server waits for its requests.
TRANSACTION_SECONDS = 30
_CLOSING_SECONDS = 2
_THREADS = 4


class Database:
    """Runs functions of a connection in a transaction, off the event loop.

    A read sees one moment. SQLite has a single writer; on PostgreSQL writers lock the rows they change.
    """

    def __init__(self, address: str) -> None:
        self.url = addresses.parse_url(address)
        self.file = addresses.file_of(self.url)
        self.postgres = self.file is None
        self.revision: str | None = None
        self.faults = Faults(str(self), self.file)
        self._reserve = sqlite.Reserve(self.file) if self.file else None
        self.watchdog: postgres.Watchdog | None = None
        if self.file:
            self._writer = sqlite.engine(self.file, "BEGIN IMMEDIATE", 1)
            self._reader = sqlite.engine(self.file, "BEGIN", _THREADS)
        else:
            self.watchdog = postgres.Watchdog()
            self._writer = postgres.engine(self.url, "READ COMMITTED", _THREADS, self.watchdog)
            self._reader = postgres.engine(self.url, "REPEATABLE READ", _THREADS, self.watchdog)
        self._writers = ThreadPoolExecutor(_THREADS if self.postgres else 1, "store-write")
        self._readers = ThreadPoolExecutor(_THREADS, "store-read")
        self._retrying = asyncio.Lock()
        self._held = ExitStack()

    @classmethod
    def open(cls, address: str, purpose: Purpose = "change") -> "Database":
        """Connect and, unless it is only to be read, make or upgrade the tables."""
        database = cls(address)
        file = database.file
        new = file is not None and not file.exists()
        try:
            with database.faults.explained_to_host():
                database._prepare(purpose)
        except BaseException:
            database.close()
            if file and new and file.exists() and not file.stat().st_size:
                file.unlink()  # The next start would take it for a database that has been wiped.
            raise
        database.faults.watch_file()
        return database

    def __str__(self) -> str:
        return addresses.shown(self.url)

    def close(self) -> None:
        for threads in (self._writers, self._readers):
            threads.shutdown(wait=False, cancel_futures=True)
        if self.watchdog:
            self.watchdog.limit(_CLOSING_SECONDS)
        self._writers.shutdown()
        self._readers.shutdown()
        self._reader.dispose()
        self._writer.dispose()
        self._held.close()
        if self.watchdog:
            self.watchdog.close()

    def drop_connections(self, seconds: float) -> None:
        """Give up PostgreSQL's idle connections now, and the busy ones after a while."""
        if self.watchdog:
            self.watchdog.hurry(seconds)
            self._reader.dispose()
            self._writer.dispose()

    def reading(self) -> AbstractContextManager[sa.Connection]:
        """For commands: no limit on time, and failures are explained to the host."""
        return self._long_transaction(self._reader)

    def writing(self) -> AbstractContextManager[sa.Connection]:
        return self._long_transaction(self._writer)

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        return await self._submit(self._readers, lambda: self._run(self._reader, work))

    async def write(self, work: Callable[[sa.Connection], T], *, deleting: bool = False) -> T:
        """Returns once the transaction is on disk. `work` is run again if it had to give way to a lock."""
        return await self._submit(self._writers, lambda: self._write(work, deleting))

    async def maintain(self) -> None:
        """Move SQLite's log into the database's own file, and make up the reserve."""

        def work() -> None:
            self._checkpoint()
            if self._reserve:
                self._reserve.top_up()

        await self._submit(self._writers, work)

    def _prepare(self, purpose: Purpose) -> None:
        file = self.file
        if file and file.is_file() and not file.stat().st_size:  # Opening it would delete its log too.
            raise DatabaseError("database-empty", database=str(self))
        if purpose == "read":
            if file is None or file.exists():
                self._using_reserve(self._find_revision)
            if self.revision is None:
                raise DatabaseError("database-missing", database=str(self))
            return
        if file and purpose == "serve":
            self._using_reserve(self._find_revision)  # Before a lock marks a stranger's file as ours.
            self._held.enter_context(sqlite.locked(file, alone=False))
        self._using_reserve(self._upgrade)
        if self._reserve and purpose == "serve":
            self._reserve.top_up()

    def _upgrade(self) -> None:
        if self.file:
            self._find_revision()
            sqlite.pragma(self._writer, "journal_mode=WAL")
            if self.revision == REVISION:
                return
        with self._writer.begin() as connection:
            upgrading.bring_up_to_date(connection, str(self))
        self.revision = REVISION

    def _find_revision(self) -> None:
        with self._reader.begin() as connection:
            self.revision = upgrading.revision_of(connection, str(self))

    async def _submit(self, threads: ThreadPoolExecutor, job: Callable[[], T]) -> T:
        deadline = time.monotonic() + LOCK_SECONDS
        with suppress(Locked):
            return await asyncio.wrap_future(threads.submit(job))
        while True:
            async with self._retrying:  # One at a time, so that the other threads are left for other tables.
                if time.monotonic() > deadline:
                    self.faults.report(f"Something has held a lock in {self} for {LOCK_SECONDS} s.")
                    raise Unavailable("store-unavailable")
                with suppress(Locked):
                    return await asyncio.wrap_future(threads.submit(job))

    def _write(self, work: Callable[[sa.Connection], T], deleting: bool) -> T:
        if self.faults.full:
            self._checkpoint()  # The log then starts again, in the room that it has.
        if deleting:
            return self._using_reserve(lambda: self._run(self._writer, work))
        return self._run(self._writer, work)

    def _using_reserve(self, job: Callable[[], T]) -> T:
        try:
            return job()
        except (Unavailable, *FAILURES) as error:
            cause = error.__cause__ if isinstance(error, Unavailable) else error
            if self._reserve is None or self.faults.kind_of(cause) != "full":
                raise
        self.faults.full = True
        with self._reserve.spent():
            self._checkpoint()
            result = job()
            self._checkpoint()
        return result

    def _checkpoint(self) -> None:
        if self.file and not self.faults.damaged:
            with suppress(Unavailable, *FAILURES):
                self.faults.check_file()
                sqlite.pragma(self._writer, "wal_checkpoint(PASSIVE)")

    def _run(self, engine: sa.Engine, work: Callable[[sa.Connection], T]) -> T:
        self.faults.check_file()
        try:
            with engine.connect() as connection, ExitStack() as stack:
                if self.watchdog:
                    line = connection.connection.dbapi_connection
                    stack.enter_context(self.watchdog.watching(line, TRANSACTION_SECONDS))
                with connection.begin():
                    return work(connection)
        except FAILURES as error:
            raise self.faults.for_visitor(error) from error

    @contextmanager
    def _long_transaction(self, engine: sa.Engine) -> Iterator[sa.Connection]:
        with self.faults.explained_to_host(), engine.begin() as connection:
            if self.postgres:
                postgres.lift_limits(connection)
            yield connection
