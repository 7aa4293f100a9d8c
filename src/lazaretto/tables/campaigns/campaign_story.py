"""The story as it is told at a campaign's table."""

from typing import Any

import sqlalchemy as sa

from lazaretto.tables.campaigns import campaign_loading
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table


def story_at(connection: sa.Connection, table: Table, visitor: str, lang: str) -> dict[str, Any]:
    """What anybody at a campaign's table may know, be they its members or guests of this one game."""
    loaded = campaign_loading.load(connection, table.require_campaign(), None)
    view = loaded.playthrough.view(lang, table.state)
    line, game = loaded.game_at(table.metadata.id)
    first, last = game.get("read", (len(view["journal"]), None))
    when = view if last is None else view["calendar"][line]
    member = visitor in loaded.stored.members
    seated = {seat.role for seat in table.metadata.seats}
    return {
        "member": member,
        "month": when["month"],
        "attempt": when["attempt"],
        "first": first,
        "interlude": view["interlude"] if last is None else (view["journal"] + view["unread"])[first:last],
        "names": {one["role"]: one["name"] for one in view["characters"] if member or one["role"] in seated}
        | {colour: disease["name"] for colour, disease in view["diseases"].items()},
    }


def mark_told(transaction: Transaction, table_id: str, visitor: str, count: int) -> None:
    """A member has read the first `count` items that the game opened, so they need not wait after it."""
    table = transaction.load(table_id, visitor)
    loaded = campaign_loading.load(transaction.connection, table.require_campaign(), visitor, lock=True)
    playthrough, (_, game) = loaded.playthrough, loaded.game_at(table_id)
    if "read" in game:
        first, last = game["read"]
        while playthrough.stage == "reading" and playthrough.ledger.seen < min(first + count, last):
            playthrough.choose("read")
    else:
        opened = len(playthrough.view(game=table.state)["interlude"])
        game["told"] = max(game.get("told", 0), min(count, opened))
    campaign_loading.save(transaction.connection, loaded)
