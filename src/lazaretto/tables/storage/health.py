"""Whether the store could take a move now, and the chores that keep it so."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress

import sqlalchemy as sa

from lazaretto.tables.errors import Unavailable
from lazaretto.tables.storage import sqlite
from lazaretto.tables.storage.database import Database

_CHORE_SECONDS = 5
_ANSWER_SECONDS = 1
_REST = 100
"""After a check of the whole file, so many times its length go by before the next."""
_SQLITE_PROBE = sa.text("PRAGMA user_version = 0")
_POSTGRES_PROBE = sa.text("CREATE TEMPORARY TABLE probe ON COMMIT DROP AS SELECT generate_series(1, 30000)")


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._checking: asyncio.Task[None] | None = None
        self._next_check = 0.0

    async def run(self) -> None:
        self._begin_check()
        try:
            while True:
                await asyncio.sleep(_CHORE_SECONDS)
                await self._database.maintain()
                with suppress(Unavailable):
                    await self._require_room()
        finally:
            if self._checking:
                self._checking.cancel()
                await asyncio.wait([self._checking])

    async def require(self) -> None:
        """Raises Unavailable, with the reason."""
        await self._database.read(lambda connection: connection.scalar(sa.select(1)))
        self._begin_check()
        if self._checking:
            await asyncio.wait([self._checking], timeout=_ANSWER_SECONDS)
        if self._database.faults.damaged:
            raise Unavailable("store-damaged")
        await self._require_room()

    async def _require_room(self) -> None:
        database = self._database
        if database.file and sqlite.has_little_room(database.file):
            raise Unavailable("store-full")
        if database.faults.full:
            probe = _POSTGRES_PROBE if database.postgres else _SQLITE_PROBE
            await database.write(lambda connection: connection.execute(probe).close())
            database.faults.full = False

    def _begin_check(self) -> None:
        due = self._checking is None and time.monotonic() >= self._next_check
        if due and self._database.file and not self._database.faults.damaged:
            self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        start = time.monotonic()
        try:
            with suppress(sqlite3.Error, Unavailable):
                self._database.faults.check_file()
                # A connection of its own: the others remember pages as they were before any damage.
                with closing(
                    sqlite3.connect(str(self._database.file), check_same_thread=False)
                ) as connection:
                    if not await _is_sound(connection):
                        self._database.faults.note_damage()
        finally:
            self._next_check = start + (time.monotonic() - start) * _REST
            self._checking = None


async def _is_sound(connection: sqlite3.Connection) -> bool:
    check = asyncio.get_running_loop().run_in_executor(None, sqlite.is_sound, connection, "quick_check")
    try:
        return await asyncio.shield(check)
    except asyncio.CancelledError:
        connection.interrupt()
        await asyncio.gather(check, return_exceptions=True)
        raise
