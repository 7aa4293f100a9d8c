"""Campaigns in the database: a JSON document, and the people who share it."""

import time
import zlib
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from . import tokens
from .errors import Damaged, NotFound, OverLimit
from .schema import campaign_members, campaigns, tables
from .seating import MAX_MEMBERS, admit
from .service import Transaction
from .table import pack, unpack

CAMPAIGNS_EACH = 50


@dataclass
class Stored:
    id: str
    owner: str
    document: dict[str, Any]
    created: float
    updated: float
    version: int = 0
    invitation: str | None = None
    summary: str | None = None
    members: dict[str, str] = field(default_factory=dict)
    """Each visitor's name."""


def insert(connection: sa.Connection, owner: str, document: dict[str, Any]) -> Stored:
    owned = connection.scalar(sa.select(sa.func.count()).where(campaigns.c.owner == owner)) or 0
    if owner != tokens.HOST and owned >= CAMPAIGNS_EACH:
        raise OverLimit("too-many-campaigns", limit=CAMPAIGNS_EACH)
    now = time.time()
    stored = Stored(tokens.new_id(), owner, document, now, now, members={owner: ""})
    connection.execute(campaigns.insert(), {"id": stored.id, "created": now} | _columns(stored))
    _write_members(connection, stored)
    return stored


def load(connection: sa.Connection, campaign_id: str, visitor: str | None, *, lock: bool = False) -> Stored:
    """The campaign, if `visitor` shares it; None is the server itself. `lock` it before `update`."""
    query = sa.select(campaigns).where(campaigns.c.id == campaign_id)
    row = None
    if tokens.is_id(campaign_id):
        row = connection.execute(query.with_for_update() if lock else query).mappings().first()
    if row is None:
        raise NotFound("no-campaign")
    people = sa.select(campaign_members.c.visitor, campaign_members.c.name)
    found = connection.execute(people.where(campaign_members.c.campaign_id == campaign_id))
    members = {member.visitor: member.name for member in found}
    if visitor is not None and visitor not in members:
        raise NotFound("no-campaign")
    try:
        return Stored(**{**row, "document": unpack(row["document"])}, members=members)
    except (ValueError, zlib.error) as error:
        raise Damaged from error


def update(connection: sa.Connection, stored: Stored) -> None:
    stored.version += 1
    stored.updated = time.time()
    connection.execute(campaigns.update().where(campaigns.c.id == stored.id), _columns(stored))
    _write_members(connection, stored)


def latest(connection: sa.Connection, visitor: str) -> list[str]:
    query = sa.select(campaigns.c.id).join(campaign_members).where(campaign_members.c.visitor == visitor)
    return list(connection.scalars(query.order_by(campaigns.c.updated.desc())))


def tables_of(connection: sa.Connection, campaign_id: str) -> list[str]:
    query = sa.select(tables.c.id).where(tables.c.campaign_id == campaign_id)
    return list(connection.scalars(query.order_by(tables.c.created)))


def owner_of(connection: sa.Connection, campaign_id: str) -> str | None:
    query = sa.select(campaigns.c.owner).where(campaigns.c.id == campaign_id)
    owner: str | None = connection.scalar(query) if tokens.is_id(campaign_id) else None
    return owner


def exists(connection: sa.Connection, campaign_id: str) -> bool:
    return owner_of(connection, campaign_id) is not None


def delete(transaction: Transaction, campaign_id: str) -> None:
    for table_id in tables_of(transaction.connection, campaign_id):
        transaction.delete(table_id)
    transaction.connection.execute(campaigns.delete().where(campaigns.c.id == campaign_id))


def join(transaction: Transaction, token: str, visitor: str, name: str) -> None:
    """Follow a campaign's invitation, to the campaign and to its tables."""
    connection, campaign_id = transaction.connection, tokens.link_target(token)
    # Tables are locked before their campaign, as a game's last move does.
    found = [transaction.load(table_id, None) for table_id in tables_of(connection, campaign_id)]
    stored = load(connection, campaign_id, None, lock=True)
    if not tokens.same(token, stored.invitation):
        raise NotFound("bad-link")
    if visitor not in stored.members and len(stored.members) >= MAX_MEMBERS:
        raise OverLimit("table-crowded", limit=MAX_MEMBERS)
    stored.members[visitor] = name or stored.members.get(visitor, "")
    update(connection, stored)
    for table in found:
        table.sheet.shared = True
        admit(table.sheet, visitor, name, may_sit=True)
        transaction.save(table)


def hand_over(connection: sa.Connection, old: str, new: str) -> None:
    for campaign_id in latest(connection, old):
        stored = load(connection, campaign_id, None, lock=True)
        stored.members.setdefault(new, stored.members.pop(old))
        stored.owner = new if stored.owner == old else stored.owner
        update(connection, stored)


def _columns(stored: Stored) -> dict[str, Any]:
    names = ("owner", "version", "invitation", "updated")
    return {name: getattr(stored, name) for name in names} | {"document": pack(stored.document)}


def _write_members(connection: sa.Connection, stored: Stored) -> None:
    connection.execute(campaign_members.delete().where(campaign_members.c.campaign_id == stored.id))
    rows = [{"campaign_id": stored.id, "visitor": key, "name": name} for key, name in stored.members.items()]
    connection.execute(campaign_members.insert(), rows)
