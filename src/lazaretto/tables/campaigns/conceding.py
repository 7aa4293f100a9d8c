"""The ends of a campaign's game other than playing it out."""

from contextlib import suppress

from lazaretto.engine.facts import Fact
from lazaretto.engine.record import Entry
from lazaretto.games.legacy.outbreaks import ChooseScar, Restart
from lazaretto.games.legacy.rules import CONCEDED
from lazaretto.tables.campaigns import campaign_loading, campaign_store
from lazaretto.tables.errors import Conflict, Damaged, Forbidden
from lazaretto.tables.people import seating
from lazaretto.tables.play import playing
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table


def concede(transaction: Transaction, table_id: str, visitor: str) -> Table:
    """Ends the game as a loss. Its result then enters the campaign as any other does."""
    table = transaction.load(table_id, visitor)
    metadata, campaign_id = table.metadata, table.require_campaign()
    table.require_playing()
    members = campaign_store.group_of(transaction.connection, campaign_id, None).members
    if visitor not in members or visitor not in (
        metadata.owner,
        *metadata.deputies,
        *seating.players(metadata),
    ):
        raise Forbidden("may-not-concede")
    if isinstance(table.state.top(), ChooseScar | Restart):  # The wounds still due would be escaped.
        raise Conflict("concede-in-outbreak")
    facts: list[Fact] = []
    after = table.state.copy()
    after.facts = facts
    after.finish(CONCEDED)
    after.settle()
    after.facts = None
    seat = next(iter(metadata.held_by(visitor)), table.state.seat())
    playing.commit(table, Entry("concede", seat, facts, after, True, False), by_person=True)
    return transaction.save(table)


def before_deleting(transaction: Transaction, table_id: str) -> None:
    """A game in play may go only while it has no move, or when damage keeps it from being played."""
    connection = transaction.connection
    campaign_id = campaign_store.at_table(connection, table_id)
    if campaign_id is None:
        return
    begun = False
    with suppress(Damaged):
        table = transaction.load(table_id, None)
        begun = table.metadata.seq > 0 and table.state.outcome is None
    try:
        loaded = campaign_loading.load(connection, campaign_id, None, lock=True)
    except Conflict:  # A damaged campaign has nothing to protect.
        return
    if loaded.in_play == table_id:
        if begun:
            raise Conflict("campaign-game-begun")
        loaded.playthrough.withdraw()
        campaign_loading.save(connection, loaded)
