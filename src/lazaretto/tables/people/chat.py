"""Table talk."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from lazaretto.tables.metadata import Metadata
from lazaretto.tables.storage.schema import messages

KEPT = 500


@dataclass
class ChatLine:
    n: int
    visitor: str
    name: str
    seat: int | None
    text: str
    at: float


def speaker(metadata: Metadata, visitor: str) -> tuple[str, int | None]:
    """The name and the seat that a visitor goes by."""
    seat = next(iter(metadata.held_by(visitor)), None)
    return (seat is not None and metadata.seats[seat].name) or metadata.members[visitor].name, seat


def say(connection: sa.Connection, metadata: Metadata, visitor: str, text: str) -> ChatLine:
    metadata.messages += 1
    line = ChatLine(metadata.messages, visitor, *speaker(metadata, visitor), text, time.time())
    connection.execute(messages.insert(), {"table_id": metadata.id} | vars(line))
    connection.execute(
        messages.delete().where(messages.c.table_id == metadata.id, messages.c.n <= line.n - KEPT)
    )
    return line


def lines(connection: sa.Connection, table_id: str, after: int) -> list[ChatLine]:
    columns = (column for column in messages.c if column.name != "table_id")
    query = sa.select(*columns).where(messages.c.table_id == table_id, messages.c.n > after)
    return [ChatLine(**row) for row in connection.execute(query.order_by(messages.c.n)).mappings()]
