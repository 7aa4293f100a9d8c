"""A campaign's games: dealing one, and recording its result."""

from lazaretto.campaign.names import tidy
from lazaretto.tables.campaigns import campaign_loading
from lazaretto.tables.campaigns.campaign_loading import LoadedCampaign
from lazaretto.tables.metadata import Episode, Pace, Seat
from lazaretto.tables.people import seating
from lazaretto.tables.play import dealing
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table


def attach(loaded: LoadedCampaign, table: Table, line: int) -> None:
    """Makes a new table the game of a line of the calendar."""
    ledger, metadata = loaded.playthrough.ledger, table.metadata
    when = ledger.calendar[line] if line < len(ledger.calendar) else ledger
    metadata.campaign, metadata.episode = (
        loaded.stored.id,
        Episode(name=ledger.name, month=when.month, attempt=when.attempt),
    )
    for visitor, member in loaded.stored.members.items():
        seating.admit(metadata, visitor, member.name, may_sit=True)
    loaded.games[str(line)] = {"table": metadata.id}
    loaded.tables.append(metadata.id)


def start(
    transaction: Transaction, loaded: LoadedCampaign, visitor: str, seats: list[Seat], pace: Pace
) -> Table:
    """Deal the next game of a locked campaign."""
    stored, playthrough = loaded.stored, loaded.playthrough
    state = playthrough.start(len(seats), [seat.role for seat in seats])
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
    attach(loaded, table, len(playthrough.ledger.calendar))
    campaign_loading.save(transaction.connection, loaded)
    return transaction.add(dealing.begin(table, state))


def rejoin(transaction: Transaction, table_id: str, visitor: str, name: str) -> Table:
    """A member who left the table may come back to it."""
    table = transaction.load(table_id, None)
    seating.admit(table.metadata, visitor, name, may_sit=True)
    return transaction.save(table)


def record_result(transaction: Transaction, table: Table) -> None:
    """Runs in the transaction of a game's last move. Repeats and branches belong to no campaign."""
    if table.metadata.campaign is None:
        return
    loaded = campaign_loading.load(transaction.connection, table.metadata.campaign, None, lock=True)
    playthrough, ledger = loaded.playthrough, loaded.playthrough.ledger
    first, opened = len(ledger.journal), len(playthrough.view(game=table.state)["interlude"])
    game = loaded.games[str(len(ledger.calendar))]
    game["read"] = [first, first + opened]
    # Seats change hands during a game: the calendar names their last players.
    ledger.people = [tidy(seat.name or seat.lender_name) for seat in table.metadata.seats]
    playthrough.finish(table.state, game.get("told", 0))
    campaign_loading.save(transaction.connection, loaded)
