"""A visitor's one name."""

from contextlib import suppress

import sqlalchemy as sa

from lazaretto.tables.campaigns import campaign_store
from lazaretto.tables.errors import Damaged, NotFound
from lazaretto.tables.people import seating
from lazaretto.tables.service import Transaction
from lazaretto.tables.storage import store
from lazaretto.tables.storage.schema import members, tables, visitors

_RECENT = 10
"""So many finished games follow a change of name, as their chat may still be in use."""


def name_of(connection: sa.Connection, visitor: str) -> str:
    return connection.scalar(sa.select(visitors.c.name).where(visitors.c.visitor == visitor)) or ""


def introduce(transaction: Transaction, visitor: str, name: str = "") -> str:
    """The name to go by: this one, or else the known one. The first that is given is remembered."""
    known = name_of(transaction.connection, visitor)
    if name and not known:
        rename(transaction, visitor, name)
    return name or known


def rename(transaction: Transaction, visitor: str, name: str) -> None:
    connection = transaction.connection
    remember(connection, visitor, name)
    for table_id in _current_tables(connection, visitor):
        with suppress(Damaged, NotFound):
            table = transaction.load(table_id, visitor)
            if table.metadata.shared and table.metadata.members[visitor].name != name:
                seating.rename(table.metadata, visitor, name)
                transaction.save(table)
    campaign_store.rename(connection, visitor, name)


def remember(connection: sa.Connection, visitor: str, name: str) -> None:
    connection.execute(visitors.delete().where(visitors.c.visitor == visitor))
    connection.execute(visitors.insert(), {"visitor": visitor, "name": name})


def _current_tables(connection: sa.Connection, visitor: str) -> list[str]:
    recent = [listed.id for listed in store.latest(connection, visitor, _RECENT)]
    current = sa.or_(tables.c.outcome.is_(None), tables.c.id.in_(recent))
    shared = tables.c.sheet.contains('"shared":true')  # Spares reading each game played alone.
    query = sa.select(tables.c.id).join(members).where(members.c.visitor == visitor, current, shared)
    return list(connection.scalars(query.order_by(tables.c.created)))
