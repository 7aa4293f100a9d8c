"""Table talk."""

import sqlalchemy as sa
from fastapi import APIRouter

from lazaretto.server.context import Server, Visitor
from lazaretto.server.models import presenting, requests, responses
from lazaretto.tables.people import chat
from lazaretto.tables.service import Transaction
from lazaretto.tables.storage import store

router = APIRouter(prefix="/tables/{table_id}/chat", tags=["chat"])


@router.get("")
async def get_chat(
    server: Server, visitor: Visitor, table_id: str, after: requests.Cursor = 0
) -> responses.Chat:
    """The messages after number `after`."""

    def read(connection: sa.Connection) -> list[chat.ChatLine]:
        store.load(connection, table_id, visitor)
        return chat.lines(connection, table_id, after)

    lines = await server.database.read(read)
    return responses.Chat(messages=[presenting.message(line, visitor) for line in lines])


@router.post("")
async def say(server: Server, visitor: Visitor, table_id: str, body: requests.Say) -> responses.Message:
    """Send a line of plain text to everybody at the table."""
    server.chat_messages.require(visitor)

    def work(transaction: Transaction) -> chat.ChatLine:
        table = transaction.load(table_id, visitor)
        line = chat.say(transaction.connection, table.metadata, visitor, body.text)
        transaction.save(table, quiet=True)
        return line

    return presenting.message(await server.tables.transact(work), visitor)
