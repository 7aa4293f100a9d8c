"""What the server sends about campaigns."""

import sqlalchemy as sa

from lazaretto.campaign.story import in_language
from lazaretto.server.models.responses import Json, ResponseModel
from lazaretto.tables.campaigns import campaign_list, campaign_loading


class CampaignSummary(ResponseModel):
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


class CampaignList(ResponseModel):
    campaigns: list[CampaignSummary]


class CampaignMember(ResponseModel):
    key: str
    name: str
    yours: bool


class LastSeat(ResponseModel):
    name: str
    bot: str | None
    member: str | None
    role: str | None


class Campaign(ResponseModel):
    id: str
    version: int
    owner: bool
    invitation: str | None
    devices: int
    members: list[CampaignMember]
    seats: list[LastSeat]
    table: str | None
    tables: list[str | None]
    view: Json


class TableStory(ResponseModel):
    member: bool
    month: int
    attempt: int
    first: int
    interlude: list[Json]
    names: dict[str, str]


def summary(entry: campaign_list.ListedCampaign, lang: str) -> CampaignSummary:
    if entry.summary is None:
        return CampaignSummary(id=entry.id, owner=entry.owner, damaged=True)
    worded = entry.summary | {"title": in_language(entry.summary["title"], lang)}
    return CampaignSummary.model_validate(worded | {"id": entry.id, "owner": entry.owner})


def campaign(connection: sa.Connection, campaign_id: str, visitor: str, lang: str) -> Campaign:
    loaded = campaign_loading.load(connection, campaign_id, visitor)
    stored, playthrough = loaded.stored, loaded.playthrough
    keys = {stored.key(device): member.name for device, member in sorted(stored.members.items())}
    return Campaign(
        id=stored.id,
        version=playthrough.version,
        owner=stored.is_owner(visitor),
        invitation=stored.invitation,
        devices=len(stored.devices(visitor)),
        members=[
            CampaignMember(key=key, name=name, yours=key == stored.key(visitor)) for key, name in keys.items()
        ],
        seats=_last_seats(connection, loaded),
        table=loaded.in_play,
        tables=[loaded.table_of(line) for line in range(len(playthrough.ledger.calendar))],
        view=playthrough.view(lang, campaign_loading.game_in_play(connection, loaded)),
    )


def _last_seats(connection: sa.Connection, loaded: campaign_loading.LoadedCampaign) -> list[LastSeat]:
    """Who played the latest game, and as whom. A seat that was lent to a bot is still its player's."""
    stored, ledger = loaded.stored, loaded.playthrough.ledger
    living = {role: role for role, character in ledger.characters.items() if not character.lost}
    metadata = campaign_loading.latest_metadata(connection, loaded)
    if metadata is None:
        played = next((game.players for game in reversed(ledger.calendar) if game.players), [])
        keys = {member.name: stored.key(device) for device, member in stored.members.items() if member.name}
        return [
            LastSeat(name=one.name, bot=None, member=keys.get(one.name), role=living.get(one.role))
            for one in played
        ]
    return [
        LastSeat(
            name=seat.name or seat.lender_name,
            bot=None if seat.lenders else seat.bot,
            member=next(
                (stored.key(one) for one in seat.holders + seat.lenders if one in stored.members), None
            ),
            role=living.get(seat.role or ""),
        )
        for seat in metadata.seats
    ]
