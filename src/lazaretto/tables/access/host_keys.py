"""Host keys. A server accepts its own, and on PostgreSQL those of the servers that share the database.

Each start forgets the stored keys, and the servers that are running put theirs back. So a key that has been
changed stops working, wherever its folder has gone since.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa

from lazaretto.tables.access import tokens
from lazaretto.tables.errors import Unavailable
from lazaretto.tables.storage.database import Database
from lazaretto.tables.storage.pubsub import Notification, PubSub
from lazaretto.tables.storage.schema import hosts

_REFRESH_SECONDS = 10
_ANSWER_SECONDS = 1
_CHANGED = {"kind": "hosts"}
_ADD = sa.text("INSERT INTO hosts (place, key_digest) VALUES (:digest, :digest) ON CONFLICT DO NOTHING")


def forget_others(database: Database, key: str) -> None:
    """Once for each start of a server, however many workers it has."""
    if database.postgres:
        with database.writing() as connection:
            connection.execute(hosts.delete())
            connection.execute(_ADD, {"digest": tokens.digest(key)})
            PubSub(database).publish_with(connection, _CHANGED)


class HostKeys:
    def __init__(self, database: Database, pubsub: PubSub, key: str | None) -> None:
        self.on_void: list[Callable[[], None]] = []
        """Called when another server's key stops working."""
        self._database, self._pubsub = database, pubsub
        self._own = key and tokens.digest(key)
        self._stored: set[str] = set()
        self._changed = asyncio.Event()
        pubsub.listeners.append(self._on_notification)

    def accept(self, token: str) -> bool:
        digest = tokens.digest(token)
        return digest == self._own or digest in self._stored

    async def refresh(self) -> None:
        if self._database.postgres:
            query = sa.select(hosts.c.key_digest)
            before = self._stored
            self._stored = await self._database.read(lambda connection: set(connection.scalars(query)))
            if before - self._stored:
                for listener in self.on_void:
                    listener()

    async def run(self) -> None:
        while self._database.postgres:
            self._changed.clear()
            with suppress(Unavailable):
                await self._database.write(self._put_back)
                await asyncio.sleep(_ANSWER_SECONDS)  # For the others to do the same.
                await self.refresh()
            with suppress(TimeoutError):
                async with asyncio.timeout(_REFRESH_SECONDS):
                    await self._changed.wait()

    def _put_back(self, connection: sa.Connection) -> None:
        if self._own and connection.execute(_ADD, {"digest": self._own}).rowcount:
            self._pubsub.publish_with(connection, _CHANGED)

    def _on_notification(self, item: Notification) -> None:
        if item["kind"] in ("hosts", "gap"):
            self._changed.set()
