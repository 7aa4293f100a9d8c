"""Host keys. Servers that share a database accept each other's."""

import sqlalchemy as sa

from . import tokens
from .schema import hosts


def register(connection: sa.Connection, place: str, key: str) -> None:
    """`place` names a machine's data folder; a new key there voids the old one."""
    connection.execute(hosts.delete().where(hosts.c.place == place))
    connection.execute(hosts.insert(), {"place": place, "key_digest": tokens.digest(key)})


def digests(connection: sa.Connection) -> set[str]:
    return set(connection.scalars(sa.select(hosts.c.key_digest)))
