"""Making, finding, reading and removing tables."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from lazaretto.server.context import Creator, Server, Visitor
from lazaretto.server.models import presenting, requests, responses
from lazaretto.tables.access.visibility import Visibility
from lazaretto.tables.bot_seats import processes
from lazaretto.tables.errors import Forbidden
from lazaretto.tables.metadata import Seat
from lazaretto.tables.play import dealing, real_tables
from lazaretto.tables.service import Transaction
from lazaretto.tables.storage import store
from lazaretto.tables.table import Table

router = APIRouter(prefix="/tables", tags=["tables"])


def seats_from(wishes: list[requests.NewSeat], creator: str) -> list[Seat]:
    return [
        Seat(
            name=wish.name,
            role=wish.role,
            bot=None if wish.bot is None else processes.known_bot(wish.bot),
            holders=[] if wish.bot or wish.open else [creator],
        )
        for wish in wishes
    ]


@router.get("")
async def list_tables(
    server: Server,
    visitor: Visitor,
    limit: Annotated[int, Query(ge=1, le=100)] = 30,
    before: Annotated[str | None, Query(pattern=r"^[0-9]{1,12}\.[0-9]{1,20}-[0-9a-f]{16}$")] = None,
) -> responses.TableList:
    """The visitor's own tables, latest first. `before` is the `next` of the page before."""
    moment, _, last = (before or "").partition("-")
    cursor = (float(moment), last) if before else None
    found = await server.database.read(
        lambda connection: store.latest(connection, visitor, limit + 1, cursor)
    )
    page = found[:limit]
    return responses.TableList(
        tables=[presenting.summary(listed, visitor) for listed in page],
        next=f"{page[-1].updated}-{page[-1].id}" if len(found) > limit else None,
    )


@router.post("", status_code=201)
async def create_table(server: Server, visitor: Creator, body: requests.NewTable) -> responses.Table:
    """Deal a game, or open a lobby. Seats are the creator's unless they are `open` or a `bot`'s."""
    table = dealing.new(
        visitor,
        body.game,
        body.difficulty,
        seats_from(body.seats, visitor),
        seed=None if body.seed is None else str(body.seed).strip() or None,
        options=body.options,
        lobby=body.lobby,
        pace=body.pace,
    )
    return server.present(await server.tables.add(table), visitor)


@router.get("/{table_id}")
async def get_table(
    server: Server, visitor: Visitor, table_id: str, since: requests.OptionalCursor = None
) -> responses.Table:
    """The table, with the log's entries after `since` (-1 for all)."""
    table = await server.tables.get(table_id, visitor, since)
    return presenting.Presenter(table, server.hub.presence.at(table_id)).to(visitor, since)


@router.get("/{table_id}/log")
async def get_log(server: Server, visitor: Visitor, table_id: str) -> responses.Log:
    """The set-up and every move that has not been undone."""
    table = await server.tables.get(table_id, visitor, -1)
    return responses.Log(entries=presenting.entries(Visibility(table, visitor), -1))


@router.get("/{table_id}/board")
async def get_board(server: Server, visitor: Visitor, table_id: str) -> dict[str, Any]:
    """What is needed to draw the board."""
    table = await server.tables.get(table_id, visitor)
    return table.state.board_data() | (real_tables.board_extras(table.state) if table.metadata.real else {})


@router.patch("/{table_id}")
async def change_table(
    server: Server, visitor: Visitor, table_id: str, body: requests.TableChanges
) -> responses.Table:
    """Set the pace of bots and countdowns, or pause them. For the owner and the players."""

    def edit(table: Table) -> None:
        metadata = table.metadata
        if visitor != metadata.owner:
            table.require_seated(visitor)
        metadata.pace = body.pace or metadata.pace
        metadata.paused = metadata.paused if body.paused is None else body.paused
        metadata.pause.ready = 0

    return server.present(await server.tables.change(table_id, visitor, edit), visitor)


@router.delete("/{table_id}", status_code=204)
async def delete_table(server: Server, visitor: Visitor, table_id: str) -> None:
    """The owner deletes the table; anybody else leaves it."""
    await server.tables.remove(table_id, visitor)


@router.post("/{table_id}/again", status_code=201)
async def play_again(
    server: Server, visitor: Creator, table_id: str, body: requests.Again | None = None
) -> responses.Table:
    """A new table for the same people, after a finished game."""
    same_deal = body is None or body.same_deal

    def work(transaction: Transaction) -> Table:
        old = transaction.load(table_id, visitor)
        if visitor != old.metadata.owner and not old.metadata.held_by(visitor):
            raise Forbidden("only-watching")
        opening = store.opening(transaction.connection, table_id)
        table = transaction.add(dealing.again(old.metadata, visitor, opening, same_deal=same_deal))
        old.metadata.next = table.metadata.id
        transaction.save(old)
        return table

    return server.present(await server.tables.transact(work), visitor)


@router.post("/{table_id}/seen", status_code=204)
async def mark_seen(server: Server, visitor: Visitor, table_id: str, body: requests.Seen) -> None:
    """Remember how far this visitor has followed the game."""

    def edit(table: Table) -> None:
        member = table.metadata.members[visitor]
        member.seen = max(member.seen, min(body.seq, table.metadata.seq))

    await server.tables.change(table_id, visitor, edit, quiet=True)
