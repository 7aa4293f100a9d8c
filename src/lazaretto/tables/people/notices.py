"""What somebody else has taken from a visitor, kept until the visitor has been told."""

import json
import time
from collections.abc import Iterable
from typing import Any, Literal

import sqlalchemy as sa

from lazaretto.tables.access import tokens
from lazaretto.tables.storage.schema import notices

Kind = Literal[
    "seat-lost",
    "seat-to-bot",
    "seat-signed-out",
    "table-shown-out",
    "table-deleted",
    "campaign-signed-out",
    "campaign-shown-out",
    "campaign-deleted",
]
KEPT = 20


def send(connection: sa.Connection, visitors: Iterable[str], kind: Kind, **details: object) -> None:
    row = {"kind": kind, "details": json.dumps(details), "at": time.time()}
    for visitor in visitors:
        connection.execute(notices.insert(), row | {"id": tokens.new_id(), "visitor": visitor})
        theirs = notices.c.visitor == visitor
        newest = sa.select(notices.c.id).where(theirs).order_by(notices.c.at.desc()).limit(KEPT)
        connection.execute(notices.delete().where(theirs, notices.c.id.not_in(newest)))


def waiting(connection: sa.Connection, visitor: str) -> list[dict[str, Any]]:
    rows = connection.execute(sa.select(notices).where(notices.c.visitor == visitor).order_by(notices.c.at))
    return [{"id": row.id, "kind": row.kind, "at": row.at} | json.loads(row.details) for row in rows]


def dismiss(connection: sa.Connection, visitor: str, notice_id: str) -> None:
    if tokens.is_id(notice_id):
        connection.execute(notices.delete().where(notices.c.visitor == visitor, notices.c.id == notice_id))
