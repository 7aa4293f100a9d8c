"""Who shares a campaign, and on which devices."""

from contextlib import suppress
from dataclasses import replace

from lazaretto.tables.access import tokens
from lazaretto.tables.campaigns import campaign_list, campaign_store
from lazaretto.tables.campaigns.campaign_store import CampaignMember, CampaignRow
from lazaretto.tables.errors import Damaged, Forbidden, NotFound, OverLimit
from lazaretto.tables.people import notices, seating, statistics, visitor_names
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table


def share(transaction: Transaction, campaign_id: str, visitor: str, *, renew: bool, keep: bool) -> None:
    """Unless they are to be kept, a new invitation shows out whoever has no seat at the latest table."""
    stored, tables = _lock(transaction, campaign_id, visitor)
    if not stored.is_owner(visitor):
        raise Forbidden("not-campaign-owner")
    if renew or stored.invitation is None:
        stored.invitation = tokens.new_link(stored.id)
    leaving: set[str] = set()
    if renew and not keep:
        staying = {visitor}.union(*(seating.players(table.metadata) for table in tables[-1:]))
        leaving = {device for device in stored.members if staying.isdisjoint(stored.devices(device))}
    _notify(transaction, campaign_id, leaving, "campaign-shown-out")
    _remove_members(transaction, stored, tables, leaving)


def join(transaction: Transaction, token: str, visitor: str, name: str) -> None:
    """Follow a campaign's invitation or a member's private link, to the campaign and to its tables."""
    stored, tables = _lock(transaction, tokens.link_target(token), None)
    digest, members = tokens.digest(token), stored.members
    linked = next((device for device, member in members.items() if member.link_digest == digest), None)
    if linked is None and not tokens.same(token, stored.invitation):
        raise NotFound("bad-link")
    if visitor not in members and len(members) >= seating.MAX_MEMBERS:
        raise OverLimit("table-crowded", limit=seating.MAX_MEMBERS)
    if linked == visitor or stored.is_owner(visitor):
        linked = None  # The owner who tries a friend's link must not make an owner of the friend.
    if linked:
        members[visitor] = replace(members[linked], link_digest=None)
    member = members.setdefault(visitor, CampaignMember())
    member.name = member.name if linked else name or member.name
    if member.name and not name:
        visitor_names.remember(transaction.connection, visitor, member.name)
    campaign_store.update(transaction.connection, stored)
    for table in tables:
        table.metadata.shared = True
        seating.admit(table.metadata, visitor, member.name, may_sit=True)
        if linked:
            seating.add_device(table.metadata, linked, visitor)
        transaction.save(table)


def new_link(transaction: Transaction, campaign_id: str, visitor: str, *, sign_out: bool) -> str:
    """A private link, which voids the one before. `sign_out` leaves this device as the member's only one."""
    stored, tables = _lock(transaction, campaign_id, visitor)
    token, others = tokens.new_link(stored.id), set(stored.devices(visitor)) - {visitor}
    for device in others:
        stored.members[device].link_digest = None
    stored.members[visitor].link_digest = tokens.digest(token)
    if sign_out:
        _notify(transaction, campaign_id, others, "campaign-signed-out")
        for device in others:
            stored.hand_over(device, visitor)
        for table in tables:
            for device in others & table.metadata.members.keys():
                seating.hand_over(table.metadata, device, visitor)
            for seat in table.metadata.held_by(visitor):
                seating.sign_out(table, visitor, seat)
            transaction.save(table)
    campaign_store.update(transaction.connection, stored)
    return token


def sign_out_at(transaction: Transaction, table_id: str, visitor: str) -> None:
    """A device that is signed out of a campaign's table must not come back through the campaign."""
    connection = transaction.connection
    if tokens.is_id(table_id) and (campaign_id := campaign_store.at_table(connection, table_id)):
        group = campaign_store.group_of(connection, campaign_id, None)
        if visitor in group.members and len(group.devices(visitor)) > 1:
            new_link(transaction, campaign_id, visitor, sign_out=True)


def remove(transaction: Transaction, campaign_id: str, visitor: str) -> None:
    """The owner deletes a campaign, even a damaged one, with its tables; anybody else leaves it."""
    connection = transaction.connection
    group = campaign_store.group_of(connection, campaign_id, visitor)
    own = set(group.devices(visitor))
    table_ids = campaign_store.tables_of(connection, campaign_id)
    if group.is_owner(visitor):
        _notify(transaction, campaign_id, group.members.keys() - own, "campaign-deleted")
        for table in _lock_tables(transaction, campaign_id):
            guests = seating.players(table.metadata) - group.members.keys()
            notices.send(connection, guests, "table-deleted", game=table.metadata.game)
        campaign_store.delete(transaction, campaign_id)
    else:
        _remove_members(transaction, *_lock(transaction, campaign_id, visitor), own)
    statistics.forget(connection, own, table_ids)


def hand_over(transaction: Transaction, old: str, new: str) -> None:
    for campaign_id in campaign_store.latest(transaction.connection, old):
        with suppress(Damaged):
            stored = campaign_store.load(transaction.connection, campaign_id, None, lock=True)
            stored.hand_over(old, new)
            campaign_store.update(transaction.connection, stored)


def _lock(transaction: Transaction, campaign_id: str, visitor: str | None) -> tuple[CampaignRow, list[Table]]:
    """Tables are locked before their campaign, as a game's last move does."""
    campaign_store.group_of(transaction.connection, campaign_id, visitor)
    tables = _lock_tables(transaction, campaign_id)
    return campaign_store.load(transaction.connection, campaign_id, visitor, lock=True), tables


def _lock_tables(transaction: Transaction, campaign_id: str) -> list[Table]:
    tables = []
    for table_id in campaign_store.tables_of(transaction.connection, campaign_id):
        with suppress(Damaged):
            tables.append(transaction.load(table_id, None))
    return tables


def _notify(transaction: Transaction, campaign_id: str, visitors: set[str], kind: notices.Kind) -> None:
    if visitors:
        summary = campaign_list.summarise(transaction.connection, campaign_id) or {}
        names = {"en": summary["name"]} if summary.get("name") else summary.get("title")
        notices.send(transaction.connection, visitors, kind, campaign=names)


def _remove_members(
    transaction: Transaction, stored: CampaignRow, tables: list[Table], leaving: set[str]
) -> None:
    stored.members = {device: member for device, member in stored.members.items() if device not in leaving}
    campaign_store.update(transaction.connection, stored)
    for table in tables:
        if present := leaving & table.metadata.members.keys():
            for device in present:
                seating.leave(table.metadata, device)
            transaction.save(table)
