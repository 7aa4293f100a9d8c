"""Invitations, the lobby and seats."""

from fastapi import APIRouter

from lazaretto.tables import campaigns, dealing, seating, tokens
from lazaretto.tables.errors import NotFound
from lazaretto.tables.service import Transaction
from lazaretto.tables.table import Table

from .. import answers, payloads
from ..context import Server, Visitor

router = APIRouter(tags=["seats"])


@router.post("/join")
async def join(server: Server, visitor: Visitor, body: payloads.Join) -> answers.Joined:
    """Follow an invitation, a spectator's link or a seat's private link."""
    token = body.token.strip()
    target = tokens.link_target(token)

    def work(transaction: Transaction) -> answers.Joined:
        if campaigns.exists(transaction.connection, target):
            campaigns.join(transaction, token, visitor, body.name)
            return answers.Joined(campaign=target)
        try:
            table = transaction.load(target, None)
        except NotFound:
            raise NotFound("bad-link") from None
        seating.join(table.sheet, visitor, token, body.name)
        transaction.save(table)
        return answers.Joined(table=target)

    return await server.tables.transact(work)


@router.post("/tables/{table_id}/share")
async def share_table(
    server: Server, visitor: Visitor, table_id: str, body: payloads.Share | None = None
) -> answers.Table:
    """Make the table's `links`. With `renew`, the old ones stop working and only the players stay."""

    def edit(table: Table) -> None:
        table.require_owner(visitor)
        seating.share(table.sheet, renew=body is not None and body.renew)

    return server.present(await server.tables.change(table_id, visitor, edit), visitor)


@router.post("/tables/{table_id}/start")
async def start_table(
    server: Server, visitor: Visitor, table_id: str, body: payloads.Start | None = None
) -> answers.Table:
    """Leave the lobby. Open seats go to the bot `fill`, or are dropped."""

    def edit(table: Table) -> None:
        table.require_owner(visitor)
        dealing.leave_lobby(table, body.fill if body else None)

    return server.present(await server.tables.change(table_id, visitor, edit), visitor)


@router.post("/tables/{table_id}/seats/{seat}/take")
async def take_seat(
    server: Server, visitor: Visitor, table_id: str, seat: int, body: payloads.TakeSeat | None = None
) -> answers.Table:
    """Take an open seat. A bot's can be taken by the owner, and by whoever handed it over."""
    name = body.name if body else ""
    table = await server.tables.change(
        table_id, visitor, lambda table: seating.take(table, visitor, seat, name)
    )
    return server.present(table, visitor)


@router.post("/tables/{table_id}/seats/{seat}/free")
async def free_seat(server: Server, visitor: Visitor, table_id: str, seat: int) -> answers.Table:
    """Open a seat, and void its private link. For its holder and the owner."""
    table = await server.tables.change(table_id, visitor, lambda table: seating.free(table, visitor, seat))
    return server.present(table, visitor)


@router.post("/tables/{table_id}/seats/{seat}/bot")
async def seat_bot(
    server: Server, visitor: Visitor, table_id: str, seat: int, body: payloads.BotSeat
) -> answers.Table:
    """Hand a seat to a bot. For its holder and the owner."""

    def edit(table: Table) -> None:
        seating.give_to_bot(table, visitor, seat, body.bot)

    return server.present(await server.tables.change(table_id, visitor, edit), visitor)


@router.patch("/tables/{table_id}/seats/{seat}")
async def change_seat(
    server: Server, visitor: Visitor, table_id: str, seat: int, body: payloads.SeatChanges
) -> answers.Table:
    """Change a seat's name, role or wishes."""
    given = body.model_dump(exclude_unset=True)
    changes = {key: value for key, value in given.items() if value is not None or key == "role"}

    def edit(table: Table) -> None:
        seating.adjust(table, visitor, seat, changes)

    return server.present(await server.tables.change(table_id, visitor, edit), visitor)


@router.post("/tables/{table_id}/seats/{seat}/link")
async def make_seat_link(server: Server, visitor: Visitor, table_id: str, seat: int) -> answers.SeatLink:
    """A private token that carries your seat to another device. It voids the one before."""

    def work(transaction: Transaction) -> str:
        table = transaction.load(table_id, visitor)
        token = seating.new_seat_link(table, visitor, seat)
        transaction.save(table, quiet=True)
        return token

    return answers.SeatLink(token=await server.tables.transact(work))
