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
from lazaretto.tables.storage.pubsub import Item
from lazaretto.tables.table import Table

log = logging.getLogger("lazaretto")

GONE, DAMAGED, TRY_AGAIN = 4404, 4409, 1013
_CLOSE_CODES: dict[type, int] = {NotFound: GONE, Damaged: DAMAGED}
_BACKLOG = 200


@dataclass(eq=False)
class Watcher:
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
    watchers: set[Watcher] = field(default_factory=set)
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
        self._outgoing: asyncio.Queue[Item] = asyncio.Queue()
        tables.on_change.append(self._wake)
        tables.news.listeners.append(self._hear)

    async def run(self) -> None:
        await asyncio.gather(self._send_news(), self._keep_presence())

    def enter(self, watcher: Watcher) -> None:
        self._rooms.setdefault(watcher.table_id, _Room()).watchers.add(watcher)
        self.sockets[watcher.visitor] += 1
        self.presence.arrive(watcher.table_id, watcher.visitor)
        self._presence_changed(watcher.table_id)

    def leave(self, watcher: Watcher) -> None:
        room = self._rooms[watcher.table_id]
        room.watchers.remove(watcher)
        if not room.watchers:
            del self._rooms[watcher.table_id]
        self.sockets[watcher.visitor] -= 1
        if not self.sockets[watcher.visitor]:
            del self.sockets[watcher.visitor]
        self.presence.depart(watcher.table_id, watcher.visitor)
        self._presence_changed(watcher.table_id)

    def reconnect(self, visitor: str) -> None:
        """Close a visitor's sockets, so that each has to prove again who it is."""
        for room in self._rooms.values():
            for watcher in room.watchers:
                if watcher.visitor == visitor:
                    watcher.post(TRY_AGAIN)

    def presenter(self, table: Table) -> presenting.Presenter:
        present, room = self.presence.at(table.sheet.id), self._rooms.get(table.sheet.id)
        known = room.presenter if room else None
        if known and known.table is table and known.present == present:
            return known
        made = presenting.Presenter(table, present)
        if room and room.task:
            room.presenter = made
        return made

    def point(self, watcher: Watcher, target: str) -> None:
        name, seat = watcher.speaker
        text = json.dumps({"type": "point", "name": name, "seat": seat, "target": target})
        item = {"kind": "relay", "table": watcher.table_id, "text": text}
        self._hear(item)
        self._outgoing.put_nowait(item)

    def _presence_changed(self, table_id: str) -> None:
        self._outgoing.put_nowait(self.presence.report(table_id))
        self._wake(table_id)

    def _hear(self, item: Item) -> None:
        table_id = item.get("table", "")
        if item["kind"] == "gap":
            for table_id in self._rooms:
                self._presence_changed(table_id)
        elif item["kind"] == "table":
            self._wake(table_id)
        elif item["kind"] == "presence":
            before = self.presence.at(table_id)
            self.presence.hear(item)
            if self.presence.at(table_id) != before and table_id in self._rooms:
                self._presence_changed(table_id)
        elif item["kind"] == "relay" and table_id in self._rooms:
            for watcher in self._rooms[table_id].watchers:
                watcher.post(item["text"])

    async def _send_news(self) -> None:
        while True:
            items = [await self._outgoing.get()]
            while not self._outgoing.empty():
                items.append(self._outgoing.get_nowait())
            with suppress(Unavailable):
                await self._tables.news.send(items)

    async def _keep_presence(self) -> None:
        while True:
            for table_id in self.presence.fade():
                self._wake(table_id)
            # Spread over the period, so that no move waits behind a burst of reports.
            for turn in range(HEARTBEAT_SECONDS):
                for table_id in self._rooms:
                    if int(table_id, 16) % HEARTBEAT_SECONDS == turn:
                        self._outgoing.put_nowait(self.presence.report(table_id))
                await asyncio.sleep(1)

    def _wake(self, table_id: str, committed: Table | None = None) -> None:
        if room := self._rooms.get(table_id):
            # Two changes at once may come in either order, so then the database is asked.
            room.committed = None if room.outdated else committed
            room.outdated = True
            room.task = room.task or asyncio.create_task(self._refresh(table_id, room))

    async def _refresh(self, table_id: str, room: _Room) -> None:
        while room.outdated and room.watchers:
            committed, room.committed, room.outdated = room.committed, None, False
            try:
                await self._tell(table_id, list(room.watchers), committed)
            except Unavailable:
                room.outdated = True
                await asyncio.sleep(1)
            except Exception as error:
                code = _CLOSE_CODES.get(type(error), TRY_AGAIN)
                if code != GONE:
                    log.exception("Could not show table %s", table_id)
                for watcher in room.watchers:
                    watcher.post(code)
        room.task = room.presenter = None

    async def _tell(self, table_id: str, watchers: list[Watcher], table: Table | None) -> None:
        since = min(watcher.seq for watcher in watchers)
        heard = min(watcher.messages for watcher in watchers)

        def read(connection: sa.Connection) -> tuple[Table, list[chat.Line]]:
            found = store.load(connection, table_id, None)
            store.load_steps(connection, found, since)
            return found, chat.lines(connection, table_id, heard) if found.sheet.messages > heard else []

        lines: list[chat.Line] = []
        if table is None or table.since > since or table.sheet.messages > heard:
            table, lines = await self._tables.database.read(read)
        sheet, present = table.sheet, self.presence.at(table_id)
        for watcher in watchers:
            if sheet.version < watcher.version:
                continue
            if watcher.visitor not in sheet.members:
                watcher.post(GONE)
                continue
            if (sheet.version, present) != (watcher.version, watcher.present):
                _show(watcher, self.presenter(table))
            _pass_on(watcher, lines)


def _show(watcher: Watcher, presenter: presenting.Presenter) -> None:
    sheet = presenter.table.sheet
    watcher.post(f'{{"type":"table","table":{presenter.text(watcher.visitor, watcher.seq)}}}')
    watcher.seq = -1 if sheet.status == "lobby" else sheet.seq
    watcher.version, watcher.present = sheet.version, presenter.present
    watcher.speaker = chat.speaker(sheet, watcher.visitor)


def _pass_on(watcher: Watcher, lines: list[chat.Line]) -> None:
    for line in lines:
        if line.n > watcher.messages:
            message = presenting.message(line, watcher.visitor)
            watcher.post(f'{{"type":"chat","message":{message.model_dump_json()}}}')
            watcher.messages = line.n
