"""Tells every worker that something happened. It is only a wake-up: the database says what is true."""

import asyncio
import json
import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import sqlalchemy as sa

from lazaretto.tables.access import tokens
from lazaretto.tables.errors import Unavailable
from lazaretto.tables.storage import postgres
from lazaretto.tables.storage.database import Database

Notification = dict[str, Any]

log = logging.getLogger("lazaretto")

PING_SECONDS = 5

_CHANNEL = "lazaretto"
# The lock tells a restore that a server runs. From version 14, PostgreSQL frees it when the pings stop.
_ARRIVE = f"""
    SELECT set_config(name, '30s', false) FROM pg_settings
        WHERE name IN ('idle_session_timeout', 'lock_timeout');
    SELECT pg_advisory_lock_shared({postgres.SERVING_LOCK});
    LISTEN {_CHANNEL}
"""
_NOTIFY = sa.text(f"SELECT pg_notify('{_CHANNEL}', item) FROM unnest(CAST(:items AS text[])) AS item")
_DATA_VERSION = sa.text("PRAGMA data_version")


class PubSub:
    """PostgreSQL notifies. SQLite cannot, so a second server on one file is noticed by polling."""

    def __init__(self, database: Database) -> None:
        self.listeners: list[Callable[[Notification], None]] = []
        """Called on the event loop. Kind `gap` means that anything may have been missed."""
        self._database = database
        self._worker = tokens.new_id()
        self._closed = threading.Event()
        self._lost = False

    async def run(self) -> None:
        try:
            if self._database.postgres:
                # A daemon, so that a connection that hangs never holds up Ctrl-C.
                loop = asyncio.get_running_loop()
                threading.Thread(target=self._listen, args=(loop,), name="store-pubsub", daemon=True).start()
                await loop.create_future()
            else:
                await self._poll()
        finally:
            self._closed.set()

    def publish_with(self, connection: sa.Connection, *items: Notification) -> None:
        """Delivered if and when the transaction commits."""
        if self._database.postgres:
            texts = [json.dumps(item | {"worker": self._worker}) for item in items]
            connection.execute(_NOTIFY, {"items": texts})

    async def send(self, items: list[Notification]) -> None:
        if self._database.postgres and items:
            await self._database.write(lambda connection: self.publish_with(connection, *items))

    def _deliver(self, item: Notification) -> None:
        for listener in self.listeners:
            listener(item)

    async def _poll(self) -> None:
        known = None
        while True:
            with suppress(Unavailable):
                # Seen from the writing connection, this changes only when another process commits.
                version = await self._database.write(lambda connection: connection.scalar(_DATA_VERSION))
                if version != known:
                    self._deliver({"kind": "gap"})
                known = version
            await asyncio.sleep(1)

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        import psycopg

        while not self._closed.is_set():
            try:
                with closing(postgres.connect(self._database.url)) as line:
                    self._follow(line, lambda item: loop.call_soon_threadsafe(self._deliver, item))
            except psycopg.Error as error:
                if not self._lost and not self._closed.is_set():
                    log.warning("Lost the line to the other workers, and will keep trying: %s", error)
                    self._database.drop_connections(PING_SECONDS)  # They went the same way.
                self._lost = True
                self._closed.wait(1)
            except RuntimeError:  # The event loop has closed.
                return

    def _follow(self, line: Any, deliver: Callable[[Notification], object]) -> None:
        def ask(statement: str) -> None:
            assert self._database.watchdog
            with self._database.watchdog.watching(line, PING_SECONDS):
                line.execute(statement)

        ask(_ARRIVE)
        self._lost = False
        deliver({"kind": "gap"})
        ping = time.monotonic() + PING_SECONDS
        while not self._closed.is_set():
            for notice in line.notifies(timeout=0.5):
                item = json.loads(notice.payload)
                if item["worker"] != self._worker:
                    deliver(item)
            if time.monotonic() > ping:  # A line that a router or a proxy has dropped is merely silent.
                ask("SELECT 1")
                ping = time.monotonic() + PING_SECONDS
