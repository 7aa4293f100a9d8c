"""Tells every worker that something happened. News is only a wake-up: the database says what is true."""

import asyncio
import json
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from . import tokens
from .database import Database
from .errors import Unavailable

Item = dict[str, Any]

log = logging.getLogger("lazaretto")

_CHANNEL = "lazaretto"
_NOTIFY = sa.text(f"SELECT pg_notify('{_CHANNEL}', item) FROM unnest(CAST(:items AS text[])) AS item")
_DATA_VERSION = sa.text("PRAGMA data_version")


class News:
    """PostgreSQL carries the news. SQLite cannot, so a second server on one file is noticed by polling."""

    def __init__(self, database: Database) -> None:
        self.listeners: list[Callable[[Item], None]] = []
        """Called on the event loop. Kind `gap` means that anything may have been missed."""
        self._database = database
        self._worker = tokens.new_id()
        self._closed = threading.Event()

    async def run(self) -> None:
        try:
            if self._database.postgres:
                await asyncio.to_thread(self._listen, asyncio.get_running_loop())
            else:
                await self._poll()
        finally:
            self._closed.set()

    def send_with(self, connection: sa.Connection, *items: Item) -> None:
        """Delivered if and when the transaction commits."""
        if self._database.postgres:
            texts = [json.dumps(item | {"worker": self._worker}) for item in items]
            connection.execute(_NOTIFY, {"items": texts})

    async def send(self, items: list[Item]) -> None:
        if self._database.postgres and items:
            await self._database.write(lambda connection: self.send_with(connection, *items))

    def _deliver(self, item: Item) -> None:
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

        address = self._database.url.set(drivername="postgresql").render_as_string(hide_password=False)
        while not self._closed.is_set():
            try:
                with psycopg.connect(address, autocommit=True, connect_timeout=5, keepalives_idle=10) as line:
                    line.execute(f"LISTEN {_CHANNEL}")
                    loop.call_soon_threadsafe(self._deliver, {"kind": "gap"})
                    while not self._closed.is_set():
                        for notice in line.notifies(timeout=0.5):
                            item = json.loads(notice.payload)
                            if item["worker"] != self._worker:
                                loop.call_soon_threadsafe(self._deliver, item)
            except psycopg.Error as error:
                log.warning("Lost the line to the other workers, and will try again: %s", error)
                self._closed.wait(1)
            except RuntimeError:  # The event loop has closed.
                return
