"""A visitor's campaigns in brief. The summaries are stored, so that a list reads no story and no ledger."""

import json
import zlib
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from lazaretto.tables.campaigns import campaign_loading
from lazaretto.tables.errors import Conflict, NotFound
from lazaretto.tables.storage.schema import campaign_members, campaigns


@dataclass
class ListedCampaign:
    id: str
    owner: bool
    summary: dict[str, Any] | None
    """None for a campaign that is damaged."""
    stored: bool


def entries(connection: sa.Connection, visitor: str) -> list[ListedCampaign]:
    """Latest first."""
    mine, owners = campaign_members.alias(), campaign_members.alias()
    query = (
        sa.select(campaigns.c.id, mine.c.person == owners.c.person, campaigns.c.summary, campaigns.c.document)
        .join_from(campaigns, mine, mine.c.campaign_id == campaigns.c.id)
        .join(owners, sa.and_(owners.c.campaign_id == campaigns.c.id, owners.c.visitor == campaigns.c.owner))
        .where(mine.c.visitor == visitor)
        .order_by(campaigns.c.updated.desc())
    )
    found = []
    for campaign_id, owner, text, document in connection.execute(query).all():
        summary = json.loads(text or "{}")
        stored = summary.get("checksum") == zlib.crc32(document)
        summary = summary if stored else summarise(connection, campaign_id)
        found.append(ListedCampaign(campaign_id, bool(owner), summary, stored))
    return found


def summarise(connection: sa.Connection, campaign_id: str) -> dict[str, Any] | None:
    try:
        return campaign_loading.load(connection, campaign_id, None).summary()
    except (Conflict, NotFound):
        return None


def store(connection: sa.Connection, found: list[ListedCampaign]) -> None:
    """Keeps the summaries that an earlier release did not write. Their checksums guard against a race."""
    for entry in found:
        row = campaigns.update().where(campaigns.c.id == entry.id)
        connection.execute(row, {"summary": json.dumps(entry.summary)})
