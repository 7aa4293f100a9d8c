"""Invitations, the lobby and seats."""

from collections.abc import Callable

from fastapi import APIRouter

from lazaretto.server.context import Context, Server, Visitor
from lazaretto.server.models import requests, responses
from lazaretto.tables.access import tokens
from lazaretto.tables.campaigns import campaign_sharing, campaign_store
from lazaretto.tables.errors import NotFound
from lazaretto.tables.people import chat, notices, seating, visitor_names
from lazaretto.tables.play import dealing
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table

router = APIRouter(tags=["seats"])


async def _reseat(
    server: Context, visitor: str, table_id: str, seat: int, edit: Callable[[Table], None]
) -> responses.Table:
    """A seat changes hands. Whoever loses it through somebody else is told."""

    def work(transaction: Transaction) -> Table:
        table = transaction.load(table_id, visitor)
        was, (by, _) = table.seat(seat), chat.speaker(table.metadata, visitor)
        edit(table)
        now = table.seat(seat)
        if now is not was and visitor not in was.holders + was.lenders:
            kind: notices.Kind = "seat-to-bot" if now.bot else "seat-lost"
            losers = was.holders if now.bot else was.holders + was.lenders
            notices.send(
                transaction.connection, losers, kind, by=by, game=table.metadata.game, table=table_id
            )
        transaction.save(table)
        visitor_names.introduce(transaction, visitor, table.metadata.members[visitor].name)
        return table

    return server.present(await server.tables.transact(work), visitor)


def _campaign_members(transaction: Transaction, table: Table) -> list[str]:
    """They belong at their campaign's tables, whatever becomes of a table's own links."""
    campaign = table.metadata.campaign
    return list(campaign_store.group_of(transaction.connection, campaign, None).members) if campaign else []


@router.post("/join")
async def join(server: Server, visitor: Visitor, body: requests.Join) -> responses.Joined:
    """Follow an invitation, a spectator's link or a private link."""
    token = body.token.strip()
    target = tokens.link_target(token)

    def work(transaction: Transaction) -> responses.Joined:
        name = visitor_names.introduce(transaction, visitor, body.name)
        if campaign_store.exists(transaction.connection, target):
            campaign_sharing.join(transaction, token, visitor, name)
            return responses.Joined(campaign=target)
        try:
            table = transaction.load(target, None)
        except NotFound:
            raise NotFound("bad-link") from None
        seating.join(table.metadata, visitor, token, name)
        if not name and (name := table.metadata.members[visitor].name):  # A private link brings its own.
            visitor_names.remember(transaction.connection, visitor, name)
        transaction.save(table)
        return responses.Joined(table=target)

    return await server.tables.transact(work)


@router.post("/tables/{table_id}/share")
async def share_table(
    server: Server, visitor: Visitor, table_id: str, body: requests.Share | None = None
) -> responses.Table:
    """Make the table's `links`. With `renew`, only the players stay, unless you `keep` the spectators."""
    wish = body or requests.Share()

    def work(transaction: Transaction) -> Table:
        table = transaction.load(table_id, visitor)
        metadata = table.metadata
        table.require_owner(visitor)
        seating.share(metadata, renew=wish.renew)
        if not metadata.members[visitor].name:
            seating.rename(metadata, visitor, visitor_names.name_of(transaction.connection, visitor))
        if wish.renew and not wish.keep:
            leaving = seating.remove_spectators(metadata, _campaign_members(transaction, table))
            notices.send(transaction.connection, leaving, "table-shown-out", game=metadata.game)
        return transaction.save(table)

    return server.present(await server.tables.transact(work), visitor)


@router.post("/tables/{table_id}/start")
async def start_table(
    server: Server, visitor: Visitor, table_id: str, body: requests.Start | None = None
) -> responses.Table:
    """Leave the lobby. Open seats go to the bot `fill`, or are dropped."""

    def edit(table: Table) -> None:
        table.require_owner(visitor)
        dealing.leave_lobby(table, body.fill if body else None)

    return server.present(await server.tables.change(table_id, visitor, edit), visitor)


@router.post("/tables/{table_id}/seats/{seat}/take")
async def take_seat(
    server: Server, visitor: Visitor, table_id: str, seat: int, body: requests.TakeSeat | None = None
) -> responses.Table:
    """Take a seat that you `may_take`: an open one, or a bot's that is not kept for somebody else."""
    name = body.name if body else ""
    return await _reseat(
        server, visitor, table_id, seat, lambda table: seating.take(table, visitor, seat, name)
    )


@router.post("/tables/{table_id}/seats/{seat}/free")
async def free_seat(server: Server, visitor: Visitor, table_id: str, seat: int) -> responses.Table:
    """Open a seat that you `may_free`, and void its private link."""
    present = server.hub.presence.at(table_id)
    return await _reseat(
        server, visitor, table_id, seat, lambda table: seating.free(table, visitor, seat, present)
    )


@router.post("/tables/{table_id}/seats/{seat}/bot")
async def seat_bot(
    server: Server, visitor: Visitor, table_id: str, seat: int, body: requests.BotSeat
) -> responses.Table:
    """Hand a seat that you `may_hand_over` to a bot."""

    def edit(table: Table) -> None:
        seating.give_to_bot(table, visitor, seat, body.bot)

    return await _reseat(server, visitor, table_id, seat, edit)


@router.patch("/tables/{table_id}/seats/{seat}")
async def change_seat(
    server: Server, visitor: Visitor, table_id: str, seat: int, body: requests.SeatChanges
) -> responses.Table:
    """Change a seat's name, role or wishes."""
    given = body.model_dump(exclude_unset=True)
    changes = {key: value for key, value in given.items() if value is not None or key == "role"}

    def edit(table: Table) -> None:
        seating.adjust(table, visitor, seat, changes)

    return server.present(await server.tables.change(table_id, visitor, edit), visitor)


@router.post("/tables/{table_id}/seats/{seat}/link")
async def make_seat_link(
    server: Server, visitor: Visitor, table_id: str, seat: int, body: requests.NewLink | None = None
) -> responses.SeatLink:
    """A private token that carries your seat to another device. It voids the one before."""

    def work(transaction: Transaction) -> str:
        if body and body.sign_out:
            campaign_sharing.sign_out_at(transaction, table_id, visitor)
        table = transaction.load(table_id, visitor)
        others: set[str] = set()
        if body and body.sign_out:
            others = seating.sign_out(table, visitor, seat, _campaign_members(transaction, table))
            notices.send(transaction.connection, others, "seat-signed-out", game=table.metadata.game)
        token = seating.new_seat_link(table, visitor, seat)
        transaction.save(table, quiet=not others)
        return token

    return responses.SeatLink(token=await server.tables.transact(work))
