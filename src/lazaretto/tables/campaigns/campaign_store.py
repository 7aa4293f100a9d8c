"""Campaigns in the database: a JSON document, and the people who share it."""

import time
import zlib
from dataclasses import dataclass, field, replace
from typing import Any

import sqlalchemy as sa

from lazaretto.tables.access import tokens
from lazaretto.tables.errors import Damaged, NotFound, OverLimit
from lazaretto.tables.service import Transaction
from lazaretto.tables.storage.schema import campaign_members, campaigns, tables
from lazaretto.tables.table import pack, unpack

CAMPAIGNS_EACH = 50


@dataclass
class CampaignMember:
    """A visitor, and so one device. Those that a private link has joined have the same `person`."""

    name: str = ""
    person: str = field(default_factory=tokens.new_id)
    link_digest: str | None = None


@dataclass(kw_only=True)
class Group:
    id: str
    owner: str
    members: dict[str, CampaignMember]

    def devices(self, visitor: str) -> list[str]:
        person = self.members[visitor].person
        return sorted(device for device, member in self.members.items() if member.person == person)

    def is_owner(self, visitor: str) -> bool:
        return visitor in self.devices(self.owner)

    def key(self, visitor: str) -> str:
        """Names a person to the others, and means nothing outside this campaign."""
        return tokens.digest(f"{self.id}:{self.members[visitor].person}")[:16]

    def with_key(self, key: str) -> list[str]:
        if found := [visitor for visitor in sorted(self.members) if self.key(visitor) == key]:
            return found
        raise NotFound("no-member")

    def hand_over(self, old: str, new: str) -> None:
        owning, member = self.is_owner(old), self.members.pop(old)
        kept = self.members.setdefault(new, member)
        if owning:
            self.members[new] = replace(kept, person=member.person)
            self.owner = new


@dataclass(kw_only=True)
class CampaignRow(Group):
    document: dict[str, Any]
    created: float
    updated: float
    version: int = 0
    invitation: str | None = None
    summary: str | None = None


def insert(connection: sa.Connection, owner: str, document: dict[str, Any], name: str = "") -> CampaignRow:
    owned = connection.scalar(sa.select(sa.func.count()).where(campaigns.c.owner == owner)) or 0
    if owner != tokens.HOST and owned >= CAMPAIGNS_EACH:
        raise OverLimit("too-many-campaigns", limit=CAMPAIGNS_EACH)
    now, members = time.time(), {owner: CampaignMember(name)}
    stored = CampaignRow(
        id=tokens.new_id(), owner=owner, members=members, document=document, created=now, updated=now
    )
    connection.execute(campaigns.insert(), {"id": stored.id, "created": now} | _columns(stored))
    _write_members(connection, stored)
    return stored


def load(
    connection: sa.Connection, campaign_id: str, visitor: str | None, *, lock: bool = False
) -> CampaignRow:
    """The campaign, if `visitor` shares it; None is the server itself. `lock` it before `update`."""
    query = sa.select(campaigns)
    row, members = _find(connection, query.with_for_update() if lock else query, campaign_id, visitor)
    try:
        return CampaignRow(**{**row, "document": unpack(row["document"])}, members=members)
    except (ValueError, zlib.error) as error:
        raise Damaged from error


def group_of(connection: sa.Connection, campaign_id: str, visitor: str | None) -> Group:
    """Who shares a campaign, even a damaged one."""
    row, members = _find(connection, sa.select(campaigns.c.id, campaigns.c.owner), campaign_id, visitor)
    return Group(**row, members=members)


def update(connection: sa.Connection, stored: CampaignRow) -> None:
    stored.version += 1
    stored.updated = time.time()
    connection.execute(campaigns.update().where(campaigns.c.id == stored.id), _columns(stored))
    _write_members(connection, stored)


def rename(connection: sa.Connection, visitor: str, name: str) -> None:
    mine = campaign_members.alias()
    places = sa.select(mine.c.campaign_id, mine.c.person).where(mine.c.visitor == visitor)
    theirs = sa.select(campaigns.c.id).where(campaigns.c.id.in_(places.with_only_columns(mine.c.campaign_id)))
    connection.execute(theirs.order_by(campaigns.c.id).with_for_update()).all()
    same_person = sa.tuple_(campaign_members.c.campaign_id, campaign_members.c.person).in_(places)
    connection.execute(campaign_members.update().where(same_person).values(name=name))


def latest(connection: sa.Connection, visitor: str) -> list[str]:
    query = sa.select(campaigns.c.id).join(campaign_members).where(campaign_members.c.visitor == visitor)
    return list(connection.scalars(query.order_by(campaigns.c.updated.desc())))


def tables_of(connection: sa.Connection, campaign_id: str) -> list[str]:
    query = sa.select(tables.c.id).where(tables.c.campaign_id == campaign_id)
    return list(connection.scalars(query.order_by(tables.c.created)))


def at_table(connection: sa.Connection, table_id: str) -> str | None:
    found: str | None = connection.scalar(sa.select(tables.c.campaign_id).where(tables.c.id == table_id))
    return found


def exists(connection: sa.Connection, campaign_id: str) -> bool:
    query = sa.select(sa.exists().where(campaigns.c.id == campaign_id))
    return tokens.is_id(campaign_id) and bool(connection.scalar(query))


def delete(transaction: Transaction, campaign_id: str) -> None:
    for table_id in tables_of(transaction.connection, campaign_id):
        transaction.delete(table_id)
    transaction.connection.execute(campaigns.delete().where(campaigns.c.id == campaign_id))


def _find(
    connection: sa.Connection, query: sa.Select[Any], campaign_id: str, visitor: str | None
) -> tuple[dict[str, Any], dict[str, CampaignMember]]:
    row = None
    if tokens.is_id(campaign_id):
        row = connection.execute(query.where(campaigns.c.id == campaign_id)).mappings().first()
    if row is None:
        raise NotFound("no-campaign")
    found = connection.execute(
        sa.select(campaign_members).where(campaign_members.c.campaign_id == campaign_id)
    )
    members = {one.visitor: CampaignMember(one.name, one.person, one.link_digest) for one in found}
    if visitor is not None and visitor not in members:
        raise NotFound("no-campaign")
    return dict(row), members


def _columns(stored: CampaignRow) -> dict[str, Any]:
    names = ("owner", "version", "invitation", "updated", "summary")
    return {name: getattr(stored, name) for name in names} | {"document": pack(stored.document)}


def _write_members(connection: sa.Connection, stored: CampaignRow) -> None:
    connection.execute(campaign_members.delete().where(campaign_members.c.campaign_id == stored.id))
    rows = [{"campaign_id": stored.id, "visitor": key} | vars(one) for key, one in stored.members.items()]
    connection.execute(campaign_members.insert(), rows)
