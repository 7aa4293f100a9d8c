"""The one way to change a table: lock, change, commit, and only then tell."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import sqlalchemy as sa

from lazaretto.tables.access import tokens
from lazaretto.tables.errors import Damaged, NotFound, OverLimit, Stale
from lazaretto.tables.people import notices, statistics
from lazaretto.tables.people.seating import hand_over, leave, players
from lazaretto.tables.play import pacing
from lazaretto.tables.storage import store
from lazaretto.tables.storage.database import Database
from lazaretto.tables.storage.pubsub import PubSub
from lazaretto.tables.table import Table

T = TypeVar("T")


class Transaction:
    """Changes to any number of tables, made together or not at all."""

    def __init__(self, tables: "Tables", connection: sa.Connection) -> None:
        self.connection = connection
        self.changed: dict[str, Table | None] = {}
        self._tables = tables
        self._loaded: dict[str, tuple[set[str], str]] = {}

    def load(self, table_id: str, visitor: str | None) -> Table:
        """Lock a table at which `visitor` belongs; None is the server itself."""
        table = store.load(self.connection, table_id, visitor, lock=True)
        self._loaded[table_id] = (set(table.metadata.members), table.metadata.status)
        return table

    def add(self, table: Table) -> Table:
        owner, limit = table.metadata.owner, self._tables.tables_each
        if owner != tokens.HOST and store.count_owned(self.connection, owner) >= limit:
            raise OverLimit("too-many-tables", limit=limit)
        pacing.update_clock(table)
        store.insert(self.connection, table)
        if table.metadata.status == "over":
            statistics.record(self.connection, table.metadata)
        self.changed[table.metadata.id] = table
        return table

    def save(self, table: Table, *, quiet: bool = False) -> Table:
        """Store a loaded table, once. A `quiet` change is one that the others at the table do not see."""
        metadata = table.metadata
        members, status = self._loaded.pop(metadata.id)
        if table.steps:
            metadata.updated = time.time()
        if metadata.status == "over" and status != "over":
            for finish in self._tables.on_finish:
                finish(self, table)
        if metadata.status == "over" and (status != "over" or metadata.members.keys() - members):
            statistics.record(self.connection, metadata)
        if status == "over" and metadata.status != "over":
            statistics.forget(self.connection, members, [metadata.id])
        if not quiet:
            metadata.version += 1
            pacing.update_clock(table)
        store.update(self.connection, table, members)
        self._announce(metadata.id, table)
        return table

    def delete(self, table_id: str) -> None:
        store.delete(self.connection, table_id)
        self._announce(table_id, None)

    def _announce(self, table_id: str, table: Table | None) -> None:
        self.changed[table_id] = table
        self._tables.pubsub.publish_with(self.connection, {"kind": "table", "table": table_id})


class Tables:
    def __init__(self, database: Database, tables_each: int) -> None:
        self.database = database
        self.tables_each = tables_each
        self.pubsub = PubSub(database)
        self.on_finish: list[Callable[[Transaction, Table], None]] = []
        """Called once for each game, in the transaction of its last move."""
        self.on_delete: list[Callable[[Transaction, str], None]] = []
        """Called before an owner deletes a table, which it may refuse."""
        self.on_change: list[Callable[[str, Table | None], None]] = []
        """Called after each commit by this worker, with None for a deleted table."""

    async def transact(self, work: Callable[[Transaction], T], *, deleting: bool = False) -> T:
        """`deleting` lets it use the room that is kept for a full disk."""

        def run(connection: sa.Connection) -> tuple[T, Transaction]:
            transaction = Transaction(self, connection)
            return work(transaction), transaction

        result, transaction = await self.database.write(run, deleting=deleting)
        for table_id, table in transaction.changed.items():
            for listener in self.on_change:
                listener(table_id, table)
        return result

    async def get(self, table_id: str, visitor: str | None, since: int | None = None) -> Table:
        def read(connection: sa.Connection) -> Table:
            table = store.load(connection, table_id, visitor)
            if since is not None:
                store.load_steps(connection, table, since)
            return table

        return await self.database.read(read)

    async def history(self, table_id: str, visitor: str) -> Table:
        return await self.database.read(lambda connection: store.load_history(connection, table_id, visitor))

    async def add(self, table: Table) -> Table:
        return await self.transact(lambda transaction: transaction.add(table))

    async def change(
        self, table_id: str, visitor: str | None, edit: Callable[[Table], object], *, quiet: bool = False
    ) -> Table:
        def work(transaction: Transaction) -> Table:
            table = transaction.load(table_id, visitor)
            edit(table)
            return transaction.save(table, quiet=quiet)

        return await self.transact(work)

    async def act(
        self,
        table_id: str,
        visitor: str,
        seq: int,
        request_id: str,
        edit: Callable[[sa.Connection, Table, str], None],
    ) -> Table:
        """A change that was chosen at `seq`, and happens once however often it is sent."""
        request = tokens.digest(f"{visitor}:{request_id}")

        def work(transaction: Transaction) -> Table:
            connection = transaction.connection
            table = transaction.load(table_id, visitor)
            metadata = table.metadata
            pending = [held.request for held in (metadata.ask, metadata.refusal, metadata.pause) if held]
            if request in pending or store.has_request(connection, table_id, request):
                store.load_steps(connection, table, seq)
                return table
            if seq != metadata.seq:
                raise Stale
            edit(connection, table, request)
            return transaction.save(table)

        return await self.transact(work)

    async def remove(self, table_id: str, visitor: str) -> None:
        """The owner deletes a table, even a damaged one; anybody else leaves it."""

        def work(transaction: Transaction) -> None:
            connection = transaction.connection
            owner = store.owner_of(connection, table_id)
            if owner == visitor:
                for check in self.on_delete:
                    check(transaction, table_id)
                with suppress(Damaged):
                    metadata = transaction.load(table_id, None).metadata
                    notices.send(
                        connection, players(metadata) - {visitor}, "table-deleted", game=metadata.game
                    )
                transaction.delete(table_id)
            elif owner is None:
                raise NotFound("no-table")
            else:
                table = transaction.load(table_id, visitor)
                leave(table.metadata, visitor)
                transaction.save(table)
            statistics.forget(connection, [visitor], [table_id])

        await self.transact(work, deleting=True)

    async def adopt(self, visitor: str) -> None:
        """A browser has shown the host key: the tables that it had until now come along."""

        def work(transaction: Transaction) -> None:
            for listed in store.latest(transaction.connection, visitor, 10 * self.tables_each):
                if listed.metadata:
                    table = transaction.load(listed.id, visitor)
                    hand_over(table.metadata, visitor, tokens.HOST)
                    transaction.save(table)
            statistics.hand_over(transaction.connection, visitor, tokens.HOST)

        await self.transact(work)
