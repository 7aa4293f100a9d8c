"""A stored campaign joined to its rules and to its tables.

Its document is `{"campaign": the saved form, "games": {line of the calendar: {"table", "read", "told"}}}`.
`read` is the stretch of the journal that was opened during that game, and `told` how much of it was read out
at the table.
"""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from lazaretto.campaign import Playthrough
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.state import State
from lazaretto.tables.campaigns import campaign_store
from lazaretto.tables.campaigns.campaign_store import CampaignRow
from lazaretto.tables.errors import Conflict, Damaged, NotFound
from lazaretto.tables.metadata import Metadata
from lazaretto.tables.people import visitor_names
from lazaretto.tables.storage import store
from lazaretto.tables.table import pack


@dataclass
class LoadedCampaign:
    stored: CampaignRow
    playthrough: Playthrough
    games: dict[str, dict[str, Any]]
    tables: list[str]
    """Those that still exist, oldest first."""

    def table_of(self, line: int) -> str | None:
        table_id = self.games.get(str(line), {}).get("table")
        return table_id if table_id in self.tables else None

    @property
    def in_play(self) -> str | None:
        return self.table_of(len(self.playthrough.ledger.calendar))

    def require_version(self, version: int) -> None:
        if version != self.playthrough.version:
            raise Conflict("campaign-stale")

    def game_at(self, table_id: str) -> tuple[int, dict[str, Any]]:
        return next((int(line), game) for line, game in self.games.items() if game["table"] == table_id)

    def forget_missing_game(self) -> None:
        """An earlier release let a game in play be deleted, and left it out of an export."""
        if self.playthrough.stage == "playing" and self.in_play is None:
            self.playthrough.withdraw()

    def summary(self) -> dict[str, Any]:
        """For the list of campaigns. It holds while the stored document has its `checksum`."""
        ledger = self.playthrough.ledger
        wins = sum(game.won for game in ledger.calendar)
        return {
            "checksum": zlib.crc32(pack(self.stored.document)),
            "name": ledger.name,
            "title": dict(self.playthrough.story.title),
            "stage": self.playthrough.stage,
            "month": ledger.month,
            "attempt": ledger.attempt,
            "wins": wins,
            "losses": len(ledger.calendar) - wins,
        }


def add(connection: sa.Connection, owner: str, playthrough: Playthrough) -> LoadedCampaign:
    """To be saved in the same transaction."""
    return LoadedCampaign(
        campaign_store.insert(connection, owner, {}, visitor_names.name_of(connection, owner)),
        playthrough,
        {},
        [],
    )


def load(
    connection: sa.Connection, campaign_id: str, visitor: str | None, *, lock: bool = False
) -> LoadedCampaign:
    try:
        stored = campaign_store.load(connection, campaign_id, visitor, lock=lock)
        playthrough, games = Playthrough.from_stored(stored.document["campaign"]), stored.document["games"]
    except (Damaged, InvalidInput, KeyError, TypeError) as error:
        raise Conflict("campaign-unreadable") from error
    loaded = LoadedCampaign(stored, playthrough, games, campaign_store.tables_of(connection, campaign_id))
    loaded.forget_missing_game()
    return loaded


def save(connection: sa.Connection, loaded: LoadedCampaign) -> None:
    loaded.stored.document = {"campaign": loaded.playthrough.to_data(), "games": loaded.games}
    loaded.stored.summary = json.dumps(loaded.summary())
    campaign_store.update(connection, loaded.stored)


def game_in_play(connection: sa.Connection, loaded: LoadedCampaign) -> State | None:
    """A damaged table must not shut its group out of the campaign."""
    with suppress(Damaged, NotFound):
        return store.load(connection, loaded.in_play, None).state if loaded.in_play else None
    return None


def latest_metadata(connection: sa.Connection, loaded: LoadedCampaign) -> Metadata | None:
    with suppress(Damaged, NotFound):
        return store.load(connection, loaded.tables[-1], None).metadata if loaded.tables else None
    return None


def choose(connection: sa.Connection, campaign_id: str, visitor: str, version: int, choice: str) -> None:
    loaded = load(connection, campaign_id, visitor, lock=True)
    loaded.require_version(version)
    loaded.playthrough.choose(choice, game_in_play(connection, loaded))
    save(connection, loaded)
