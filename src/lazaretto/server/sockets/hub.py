"""Brings each open socket up to date whenever its table changes."""

import asyncio
import json
import logging
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import sqlalchemy as sa

from lazaretto.server.models import presenting
from lazaretto.server.sockets.presence import HEARTBEAT_SECONDS, Presence
from lazaretto.tables.errors import Damaged, NotFound, Unavailable
from lazaretto.tables.people import chat
from lazaretto.tables.service import Tables
from lazaretto.tables.storage import store
from lazaretto.tables.storage.pubsub import Notification
from lazaretto.tables.table import Table

log = logging.getLogger("lazaretto")

GONE, DAMAGED, TRY_AGAIN = 4404, 4409, 1013
_CLOSE_CODES: dict[type, int] = {NotFound: GONE, Damaged: DAMAGED}
_BACKLOG = 200


@dataclass(eq=False)
class Subscriber:
    """One socket, and how far it has been told."""

    table_id: str
    visitor: str
    seq: int
    messages: int
    speaker: tuple[str, int | None]
    version: int = -1
    present: frozenset[str] = frozenset()
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)
    """Texts to send, or the code to close with."""

    def post(self, item: str | int) -> None:
        if self.outbox.qsize() >= _BACKLOG:  # It is not reading: it can catch up by reconnecting.
            while not self.outbox.empty():
                self.outbox.get_nowait()
            item = TRY_AGAIN
        self.outbox.put_nowait(item)


@dataclass
class _Room:
    subscribers: set[Subscriber] = field(default_factory=set)
    outdated: bool = False
    committed: Table | None = None
    """This worker's latest change, which saves reading it back."""
    presenter: presenting.Presenter | None = None
    """Made for the answer to a change, and kept until the sockets have been told of it."""
    task: asyncio.Task[None] | None = None


class Hub:
    def __init__(self, tables: Tables) -> None:
        self.presence = Presence()
        self.sockets: Counter[str] = Counter()
        self._tables = tables
        self._rooms: dict[str, _Room] = {}
        self._outgoing: asyncio.Queue[Notification] = asyncio.Queue()
        tables.on_change.append(self._mark_outdated)
        tables.pubsub.listeners.append(self._on_notification)

    async def run(self) -> None:
        await asyncio.gather(self._publish_queued(), self._keep_presence())

    def enter(self, subscriber: Subscriber) -> None:
        self._rooms.setdefault(subscriber.table_id, _Room()).subscribers.add(subscriber)
        self.sockets[subscriber.visitor] += 1
        self.presence.arrive(subscriber.table_id, subscriber.visitor)
        self._presence_changed(subscriber.table_id)

    def leave(self, subscriber: Subscriber) -> None:
        room = self._rooms[subscriber.table_id]
        room.subscribers.remove(subscriber)
        if not room.subscribers:
            del self._rooms[subscriber.table_id]
        self.sockets[subscriber.visitor] -= 1
        if not self.sockets[subscriber.visitor]:
            del self.sockets[subscriber.visitor]
        self.presence.depart(subscriber.table_id, subscriber.visitor)
        self._presence_changed(subscriber.table_id)

    def reconnect(self, visitor: str) -> None:
        """Close a visitor's sockets, so that each has to prove again who it is."""
        for room in self._rooms.values():
            for subscriber in room.subscribers:
                if subscriber.visitor == visitor:
                    subscriber.post(TRY_AGAIN)

    def presenter(self, table: Table) -> presenting.Presenter:
        present, room = self.presence.at(table.metadata.id), self._rooms.get(table.metadata.id)
        known = room.presenter if room else None
        if known and known.table is table and known.present == present:
            return known
        made = presenting.Presenter(table, present)
        if room and room.task:
            room.presenter = made
        return made

    def point(self, subscriber: Subscriber, target: str) -> None:
        name, seat = subscriber.speaker
        text = json.dumps({"type": "point", "name": name, "seat": seat, "target": target})
        item = {"kind": "relay", "table": subscriber.table_id, "text": text}
        self._on_notification(item)
        self._outgoing.put_nowait(item)

    def _presence_changed(self, table_id: str) -> None:
        self._outgoing.put_nowait(self.presence.report(table_id))
        self._mark_outdated(table_id)

    def _on_notification(self, item: Notification) -> None:
        table_id = item.get("table", "")
        if item["kind"] == "gap":
            for table_id in self._rooms:
                self._presence_changed(table_id)
        elif item["kind"] == "table":
            self._mark_outdated(table_id)
        elif item["kind"] == "presence":
            before = self.presence.at(table_id)
            self.presence.update(item)
            if self.presence.at(table_id) != before and table_id in self._rooms:
                self._presence_changed(table_id)
        elif item["kind"] == "relay" and table_id in self._rooms:
            for subscriber in self._rooms[table_id].subscribers:
                subscriber.post(item["text"])

    async def _publish_queued(self) -> None:
        while True:
            items = [await self._outgoing.get()]
            while not self._outgoing.empty():
                items.append(self._outgoing.get_nowait())
            with suppress(Unavailable):
                await self._tables.pubsub.send(items)

    async def _keep_presence(self) -> None:
        while True:
            for table_id in self.presence.expire():
                self._mark_outdated(table_id)
            # Spread over the period, so that no move waits behind a burst of reports.
            for turn in range(HEARTBEAT_SECONDS):
                for table_id in self._rooms:
                    if int(table_id, 16) % HEARTBEAT_SECONDS == turn:
                        self._outgoing.put_nowait(self.presence.report(table_id))
                await asyncio.sleep(1)

    def _mark_outdated(self, table_id: str, committed: Table | None = None) -> None:
        if room := self._rooms.get(table_id):
            # Two changes at once may come in either order, so then the database is asked.
            room.committed = None if room.outdated else committed
            room.outdated = True
            room.task = room.task or asyncio.create_task(self._refresh(table_id, room))

    async def _refresh(self, table_id: str, room: _Room) -> None:
        while room.outdated and room.subscribers:
            committed, room.committed, room.outdated = room.committed, None, False
            try:
                await self._update_subscribers(table_id, list(room.subscribers), committed)
            except Unavailable:
                room.outdated = True
                await asyncio.sleep(1)
            except Exception as error:
                code = _CLOSE_CODES.get(type(error), TRY_AGAIN)
                if code != GONE:
                    log.exception("Could not show table %s", table_id)
                for subscriber in room.subscribers:
                    subscriber.post(code)
        room.task = room.presenter = None

    async def _update_subscribers(
        self, table_id: str, subscribers: list[Subscriber], table: Table | None
    ) -> None:
        since = min(subscriber.seq for subscriber in subscribers)
        heard = min(subscriber.messages for subscriber in subscribers)

        def read(connection: sa.Connection) -> tuple[Table, list[chat.ChatLine]]:
            found = store.load(connection, table_id, None)
            store.load_steps(connection, found, since)
            return found, chat.lines(connection, table_id, heard) if found.metadata.messages > heard else []

        lines: list[chat.ChatLine] = []
        if table is None or table.since > since or table.metadata.messages > heard:
            table, lines = await self._tables.database.read(read)
        metadata, present = table.metadata, self.presence.at(table_id)
        for subscriber in subscribers:
            if metadata.version < subscriber.version:
                continue
            if subscriber.visitor not in metadata.members:
                subscriber.post(GONE)
                continue
            if (metadata.version, present) != (subscriber.version, subscriber.present):
                _send_table(subscriber, self.presenter(table))
            _send_chat(subscriber, lines)


def _send_table(subscriber: Subscriber, presenter: presenting.Presenter) -> None:
    metadata = presenter.table.metadata
    subscriber.post(f'{{"type":"table","table":{presenter.text(subscriber.visitor, subscriber.seq)}}}')
    subscriber.seq = -1 if metadata.status == "lobby" else metadata.seq
    subscriber.version, subscriber.present = metadata.version, presenter.present
    subscriber.speaker = chat.speaker(metadata, subscriber.visitor)


def _send_chat(subscriber: Subscriber, lines: list[chat.ChatLine]) -> None:
    for line in lines:
        if line.n > subscriber.messages:
            message = presenting.message(line, subscriber.visitor)
            subscriber.post(f'{{"type":"chat","message":{message.model_dump_json()}}}')
            subscriber.messages = line.n
