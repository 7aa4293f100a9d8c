"""A stored campaign joined to its rules and to its tables.

Its document is `{"campaign": the exported form, "games": {line of the calendar: {"table", "read"}}}`, where
`read` is the stretch of the journal that was opened during that game.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from lazaretto.campaign import Chronicle
from lazaretto.campaign.names import LONGEST_TITLE, read_name, tidy
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.reading import read_json, read_text
from lazaretto.engine.state import State

from . import campaigns, dealing, seating, store, tokens
from .campaigns import Stored
from .errors import Conflict, Damaged, Forbidden, NotFound
from .service import Transaction
from .sheet import Pace, Seat, Sheet
from .table import Table

# Even behind a comment or a code fence, so that the error speaks of the right format.
_MEANT_AS_JSON = re.compile(r"\s*+(?:(?:#|//|```).*+\s*+)*+\{")


@dataclass
class Kept:
    stored: Stored
    chronicle: Chronicle
    games: dict[str, dict[str, Any]]
    tables: list[str]
    """Those that still exist, oldest first."""

    def table_of(self, line: int) -> str | None:
        table_id = self.games.get(str(line), {}).get("table")
        return table_id if table_id in self.tables else None

    @property
    def in_play(self) -> str | None:
        return self.table_of(len(self.chronicle.ledger.calendar))

    def require_version(self, version: int) -> None:
        if version != self.chronicle.version:
            raise Conflict("campaign-stale")


def from_file(content: bytes, name: str) -> Chronicle:
    """An exported campaign, which is JSON, or a new one on a story, which is TOML."""
    source = read_text(content, "story")
    if not _MEANT_AS_JSON.match(source):
        return Chronicle.begin(source, name)
    chronicle = Chronicle.from_data(read_json(content))
    if name:
        chronicle.ledger.name = read_name(name, "name", LONGEST_TITLE)
    return chronicle


def add(connection: sa.Connection, owner: str, chronicle: Chronicle) -> str:
    return campaigns.insert(connection, owner, {"campaign": chronicle.to_data(), "games": {}}).id


def load(connection: sa.Connection, campaign_id: str, visitor: str | None, *, lock: bool = False) -> Kept:
    try:
        stored = campaigns.load(connection, campaign_id, visitor, lock=lock)
        chronicle, games = Chronicle.from_data(stored.document["campaign"]), stored.document["games"]
    except (Damaged, InvalidInput, KeyError, TypeError) as error:
        raise Conflict("campaign-unreadable") from error
    kept = Kept(stored, chronicle, games, campaigns.tables_of(connection, campaign_id))
    # Its table was deleted, or stayed behind when the campaign was exported: that game never took place.
    if chronicle.stage == "playing" and kept.in_play is None:
        chronicle.withdraw()
    return kept


def save(connection: sa.Connection, kept: Kept) -> None:
    kept.stored.document = {"campaign": kept.chronicle.to_data(), "games": kept.games}
    campaigns.update(connection, kept.stored)


def game_in_play(connection: sa.Connection, kept: Kept) -> State | None:
    """A damaged table must not shut its group out of the campaign."""
    with suppress(Damaged, NotFound):
        return store.load(connection, kept.in_play, None).state if kept.in_play else None
    return None


def latest_sheet(connection: sa.Connection, kept: Kept) -> Sheet | None:
    with suppress(Damaged, NotFound):
        return store.load(connection, kept.tables[-1], None).sheet if kept.tables else None
    return None


def member_key(stored: Stored, visitor: str) -> str:
    """Names a member to the others, and means nothing outside this campaign."""
    return tokens.digest(f"{stored.id}:{visitor}")[:16]


def member_of(stored: Stored, key: str) -> str:
    for visitor in stored.members:
        if member_key(stored, visitor) == key:
            return visitor
    raise NotFound("no-member")


def choose(connection: sa.Connection, campaign_id: str, visitor: str, version: int, choice: str) -> None:
    kept = load(connection, campaign_id, visitor, lock=True)
    kept.require_version(version)
    kept.chronicle.choose(choice, game_in_play(connection, kept))
    save(connection, kept)


def start(transaction: Transaction, kept: Kept, seats: list[Seat], pace: Pace) -> Table:
    """Deal the next game of a locked campaign."""
    stored, chronicle = kept.stored, kept.chronicle
    state = chronicle.start(len(seats), [seat.role for seat in seats])
    shared = len(stored.members) > 1 or any(seat.kind == "open" for seat in seats)
    table = dealing.blank(
        stored.owner, state.rules.id, "standard", seats, campaign=stored.id, shared=shared, pace=pace
    )
    for seat in reversed(seats):
        for holder in seat.holders:
            stored.members[holder] = seat.name or stored.members[holder]
    for visitor, name in stored.members.items():
        seating.admit(table.sheet, visitor, name, may_sit=True)
    kept.games[str(len(chronicle.ledger.calendar))] = {"table": table.sheet.id}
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
    chronicle, ledger = kept.chronicle, kept.chronicle.ledger
    first, told = len(ledger.journal), len(chronicle.view(game=table.state)["interlude"])
    kept.games[str(len(ledger.calendar))]["read"] = [first, first + told]
    # Seats change hands during a game: the calendar names those who finished it.
    ledger.people = [tidy(seat.name) for seat in table.sheet.seats]
    chronicle.finish(table.state)
    save(transaction.connection, kept)


def story_at(connection: sa.Connection, table: Table, visitor: str, lang: str) -> dict[str, Any]:
    """What anybody at a campaign's table may know, be they its members or guests of this one game."""
    if table.sheet.campaign is None:
        raise NotFound("no-story")
    kept = load(connection, table.sheet.campaign, None)
    view = kept.chronicle.view(lang, table.state)
    line, game = next((int(n), game) for n, game in kept.games.items() if game["table"] == table.sheet.id)
    first, last = game.get("read", (len(view["journal"]), None))
    when = view if last is None else view["calendar"][line]
    member = visitor in kept.stored.members
    seated = {seat.role for seat in table.sheet.seats}
    return {
        "member": member,
        "month": when["month"],
        "attempt": when["attempt"],
        "first": first,
        "interlude": view["interlude"] if last is None else view["journal"][first:last],
        "names": {one["role"]: one["name"] for one in view["characters"] if member or one["role"] in seated}
        | {colour: disease["name"] for colour, disease in view["diseases"].items()},
    }


def share(transaction: Transaction, campaign_id: str, visitor: str, *, renew: bool) -> None:
    """A new invitation also shows out whoever has no seat at the latest table."""
    tables = _lock_tables(transaction, campaign_id, visitor)
    stored = campaigns.load(transaction.connection, campaign_id, visitor, lock=True)
    if visitor != stored.owner:
        raise Forbidden("not-campaign-owner")
    if renew or stored.invitation is None:
        stored.invitation = tokens.new_link(stored.id)
    seated = [seat.holders + seat.lenders for table in tables[-1:] for seat in table.sheet.seats]
    _show_out(
        transaction, stored, tables, set(stored.members).difference([visitor], *seated) if renew else set()
    )


def remove(transaction: Transaction, campaign_id: str, visitor: str) -> None:
    """The owner deletes a campaign, even a damaged one, with its tables; anybody else leaves it."""
    if campaigns.owner_of(transaction.connection, campaign_id) == visitor:
        campaigns.delete(transaction, campaign_id)
        return
    tables = _lock_tables(transaction, campaign_id, visitor)
    stored = campaigns.load(transaction.connection, campaign_id, visitor, lock=True)
    _show_out(transaction, stored, tables, {visitor})


def _lock_tables(transaction: Transaction, campaign_id: str, visitor: str) -> list[Table]:
    """Tables are locked before their campaign, as a game's last move does."""
    campaigns.load(transaction.connection, campaign_id, visitor)
    tables = []
    for table_id in campaigns.tables_of(transaction.connection, campaign_id):
        with suppress(Damaged):
            tables.append(transaction.load(table_id, None))
    return tables


def _show_out(transaction: Transaction, stored: Stored, tables: list[Table], leaving: set[str]) -> None:
    stored.members = {visitor: name for visitor, name in stored.members.items() if visitor not in leaving}
    campaigns.update(transaction.connection, stored)
    for table in tables:
        if present := leaving & table.sheet.members.keys():
            for visitor in present:
                seating.leave(table.sheet, visitor)
            transaction.save(table)
