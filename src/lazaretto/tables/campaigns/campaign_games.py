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

from lazaretto.campaign import Progress
from lazaretto.campaign.names import tidy
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.state import State
from lazaretto.tables.campaigns import campaign_store
from lazaretto.tables.campaigns.campaign_store import Stored
from lazaretto.tables.errors import Conflict, Damaged, NotFound
from lazaretto.tables.metadata import Episode, Metadata, Pace, Seat
from lazaretto.tables.people import seating, visitor_names
from lazaretto.tables.play import dealing
from lazaretto.tables.service import Transaction
from lazaretto.tables.storage import store
from lazaretto.tables.table import Table, pack


@dataclass
class Kept:
    stored: Stored
    progress: Progress
    games: dict[str, dict[str, Any]]
    tables: list[str]
    """Those that still exist, oldest first."""

    def table_of(self, line: int) -> str | None:
        table_id = self.games.get(str(line), {}).get("table")
        return table_id if table_id in self.tables else None

    @property
    def in_play(self) -> str | None:
        return self.table_of(len(self.progress.ledger.calendar))

    def require_version(self, version: int) -> None:
        if version != self.progress.version:
            raise Conflict("campaign-stale")

    def game_at(self, table_id: str) -> tuple[int, dict[str, Any]]:
        return next((int(line), game) for line, game in self.games.items() if game["table"] == table_id)

    def forget_missing_game(self) -> None:
        """An earlier release let a game in play be deleted, and left it out of an export."""
        if self.progress.stage == "playing" and self.in_play is None:
            self.progress.withdraw()

    def summary(self) -> dict[str, Any]:
        """For the list of campaigns. It holds while the stored document has its `checksum`."""
        ledger = self.progress.ledger
        wins = sum(game.won for game in ledger.calendar)
        return {
            "checksum": zlib.crc32(pack(self.stored.document)),
            "name": ledger.name,
            "title": dict(self.progress.story.title),
            "stage": self.progress.stage,
            "month": ledger.month,
            "attempt": ledger.attempt,
            "wins": wins,
            "losses": len(ledger.calendar) - wins,
        }


def add(connection: sa.Connection, owner: str, progress: Progress) -> Kept:
    """To be saved in the same transaction."""
    return Kept(
        campaign_store.insert(connection, owner, {}, visitor_names.name_of(connection, owner)),
        progress,
        {},
        [],
    )


def load(connection: sa.Connection, campaign_id: str, visitor: str | None, *, lock: bool = False) -> Kept:
    try:
        stored = campaign_store.load(connection, campaign_id, visitor, lock=lock)
        progress, games = Progress.from_stored(stored.document["campaign"]), stored.document["games"]
    except (Damaged, InvalidInput, KeyError, TypeError) as error:
        raise Conflict("campaign-unreadable") from error
    kept = Kept(stored, progress, games, campaign_store.tables_of(connection, campaign_id))
    kept.forget_missing_game()
    return kept


def save(connection: sa.Connection, kept: Kept) -> None:
    kept.stored.document = {"campaign": kept.progress.to_data(), "games": kept.games}
    kept.stored.summary = json.dumps(kept.summary())
    campaign_store.update(connection, kept.stored)


def game_in_play(connection: sa.Connection, kept: Kept) -> State | None:
    """A damaged table must not shut its group out of the campaign."""
    with suppress(Damaged, NotFound):
        return store.load(connection, kept.in_play, None).state if kept.in_play else None
    return None


def latest_sheet(connection: sa.Connection, kept: Kept) -> Metadata | None:
    with suppress(Damaged, NotFound):
        return store.load(connection, kept.tables[-1], None).sheet if kept.tables else None
    return None


def choose(connection: sa.Connection, campaign_id: str, visitor: str, version: int, choice: str) -> None:
    kept = load(connection, campaign_id, visitor, lock=True)
    kept.require_version(version)
    kept.progress.choose(choice, game_in_play(connection, kept))
    save(connection, kept)


def attach(kept: Kept, table: Table, line: int) -> None:
    """Makes a new table the game of a line of the calendar."""
    ledger, sheet = kept.progress.ledger, table.sheet
    when = ledger.calendar[line] if line < len(ledger.calendar) else ledger
    sheet.campaign, sheet.episode = (
        kept.stored.id,
        Episode(name=ledger.name, month=when.month, attempt=when.attempt),
    )
    for visitor, member in kept.stored.members.items():
        seating.admit(sheet, visitor, member.name, may_sit=True)
    kept.games[str(line)] = {"table": sheet.id}
    kept.tables.append(sheet.id)


def start(transaction: Transaction, kept: Kept, visitor: str, seats: list[Seat], pace: Pace) -> Table:
    """Deal the next game of a locked campaign."""
    stored, progress = kept.stored, kept.progress
    state = progress.start(len(seats), [seat.role for seat in seats])
    shared = len(stored.members) > 1 or any(seat.kind == "open" for seat in seats)
    named: set[str] = set()
    for seat in seats if shared else []:
        for member in (stored.members[holder] for holder in seat.holders if holder not in named):
            seat.name, member.name = seat.name or member.name, member.name or seat.name
        named.update(seat.holders)
    deputies = sorted({*stored.devices(visitor), *stored.devices(stored.owner)} - {stored.owner})
    table = dealing.blank(
        stored.owner,
        state.rules.id,
        "standard",
        seats,
        campaign=stored.id,
        deputies=deputies,
        shared=shared,
        pace=pace,
    )
    attach(kept, table, len(progress.ledger.calendar))
    save(transaction.connection, kept)
    return transaction.add(dealing.begin(table, state))


def rejoin(transaction: Transaction, table_id: str, visitor: str, name: str) -> Table:
    """A member who left the table may come back to it."""
    table = transaction.load(table_id, None)
    seating.admit(table.sheet, visitor, name, may_sit=True)
    return transaction.save(table)


def record_result(transaction: Transaction, table: Table) -> None:
    """Runs in the transaction of a game's last move. Repeats and branches belong to no campaign."""
    if table.sheet.campaign is None:
        return
    kept = load(transaction.connection, table.sheet.campaign, None, lock=True)
    progress, ledger = kept.progress, kept.progress.ledger
    first, opened = len(ledger.journal), len(progress.view(game=table.state)["interlude"])
    game = kept.games[str(len(ledger.calendar))]
    game["read"] = [first, first + opened]
    # Seats change hands during a game: the calendar names their last players.
    ledger.people = [tidy(seat.name or seat.lender_name) for seat in table.sheet.seats]
    progress.finish(table.state, game.get("told", 0))
    save(transaction.connection, kept)


def story_at(connection: sa.Connection, table: Table, visitor: str, lang: str) -> dict[str, Any]:
    """What anybody at a campaign's table may know, be they its members or guests of this one game."""
    if table.sheet.campaign is None:
        raise NotFound("no-story")
    kept = load(connection, table.sheet.campaign, None)
    view = kept.progress.view(lang, table.state)
    line, game = kept.game_at(table.sheet.id)
    first, last = game.get("read", (len(view["journal"]), None))
    when = view if last is None else view["calendar"][line]
    member = visitor in kept.stored.members
    seated = {seat.role for seat in table.sheet.seats}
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
    if table.sheet.campaign is None:
        raise NotFound("no-story")
    kept = load(transaction.connection, table.sheet.campaign, visitor, lock=True)
    progress, (_, game) = kept.progress, kept.game_at(table_id)
    if "read" in game:
        first, last = game["read"]
        while progress.stage == "reading" and progress.ledger.seen < min(first + count, last):
            progress.choose("read")
    else:
        opened = len(progress.view(game=table.state)["interlude"])
        game["told"] = max(game.get("told", 0), min(count, opened))
    save(transaction.connection, kept)
