"""What the server sends about campaigns."""

import sqlalchemy as sa

from lazaretto.campaign.story import in_language
from lazaretto.tables import campaigns, chronicles
from lazaretto.tables.errors import Conflict

from .answers import Answer, Json


class CampaignSummary(Answer):
    id: str
    owner: bool
    damaged: bool = False
    name: str = ""
    title: str = ""
    stage: str | None = None
    month: int = 1
    attempt: int = 1
    wins: int = 0
    losses: int = 0


class CampaignList(Answer):
    campaigns: list[CampaignSummary]


class CampaignMember(Answer):
    key: str
    name: str
    yours: bool


class LastSeat(Answer):
    name: str
    bot: str | None
    member: str | None


class Campaign(Answer):
    id: str
    version: int
    owner: bool
    invitation: str | None
    members: list[CampaignMember]
    seats: list[LastSeat]
    table: str | None
    tables: list[str | None]
    view: Json


class TableStory(Answer):
    member: bool
    month: int
    attempt: int
    first: int
    interlude: list[Json]
    names: dict[str, str]


def summary(connection: sa.Connection, campaign_id: str, visitor: str, lang: str) -> CampaignSummary:
    owner = campaigns.owner_of(connection, campaign_id) == visitor
    try:
        chronicle = chronicles.load(connection, campaign_id, visitor).chronicle
    except Conflict:
        return CampaignSummary(id=campaign_id, owner=owner, damaged=True)
    ledger = chronicle.ledger
    wins = sum(game.won for game in ledger.calendar)
    return CampaignSummary(
        id=campaign_id,
        owner=owner,
        name=ledger.name,
        title=in_language(chronicle.story.title, lang),
        stage=chronicle.stage,
        month=ledger.month,
        attempt=ledger.attempt,
        wins=wins,
        losses=len(ledger.calendar) - wins,
    )


def campaign(connection: sa.Connection, campaign_id: str, visitor: str, lang: str) -> Campaign:
    kept = chronicles.load(connection, campaign_id, visitor)
    stored, chronicle = kept.stored, kept.chronicle
    keys = {member: chronicles.member_key(stored, member) for member in sorted(stored.members)}
    sheet = chronicles.latest_sheet(connection, kept)
    return Campaign(
        id=stored.id,
        version=chronicle.version,
        owner=visitor == stored.owner,
        invitation=stored.invitation,
        members=[
            CampaignMember(key=key, name=stored.members[member], yours=member == visitor)
            for member, key in keys.items()
        ],
        seats=[
            LastSeat(
                name=seat.name, bot=seat.bot, member=next(filter(None, map(keys.get, seat.holders)), None)
            )
            for seat in (sheet.seats if sheet else [])
        ],
        table=kept.in_play,
        tables=[kept.table_of(line) for line in range(len(chronicle.ledger.calendar))],
        view=chronicle.view(lang, chronicles.game_in_play(connection, kept)),
    )
