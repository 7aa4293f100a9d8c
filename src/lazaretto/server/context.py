"""What the routes share, and how they ask for it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from lazaretto.server.hosting.network import ServerAddresses
from lazaretto.server.models import responses
from lazaretto.server.settings import Settings
from lazaretto.server.sockets.hub import Hub
from lazaretto.tables.access import tokens
from lazaretto.tables.access.host_keys import HostKeys
from lazaretto.tables.access.rate_limit import RateLimit
from lazaretto.tables.bot_seats.processes import BotProcesses
from lazaretto.tables.errors import Unidentified
from lazaretto.tables.service import Tables
from lazaretto.tables.storage.database import Database
from lazaretto.tables.storage.health import Health
from lazaretto.tables.table import Table

COOKIE = "lazaretto"
KEY_HEADER = "Lazaretto-Key"
"""Browsers send cookies to every port of a machine, so the host's keeps its key itself and sends it here."""
KEY_PROTOCOL = "lazaretto-key"
"""A browser's WebSocket can set no header, so it offers two subprotocols: this, and the key."""


class Context:
    def __init__(self, settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.network = ServerAddresses(settings)
        self.database = Database.open(settings.database, "serve")
        self.health = Health(self.database)
        self.tables = Tables(self.database, limits.tables)
        self.bot_processes = BotProcesses(settings.bot_processes, RateLimit(*limits.bot_seconds))
        self.analyses: dict[tuple[str, int], asyncio.Task[dict[str, Any]]] = {}
        """The latest, finished or under way, by table and `seq`."""
        self.hub = Hub(self.tables)
        self.new_tables = RateLimit(*limits.address_tables)
        self.chat_messages = RateLimit(*limits.chat_messages)
        self.host_keys = HostKeys(self.database, self.tables.pubsub, settings.host_key)
        self.host_keys.on_void.append(lambda: self.hub.reconnect(tokens.HOST))

    def identify(self, token: str | None) -> str | None:
        """A visitor is the digest of a token, so no token is ever stored."""
        if token is None or not tokens.is_secret(token):
            return None
        return tokens.HOST if self.host_keys.accept(token) else tokens.digest(token)

    def present(self, table: Table, visitor: str) -> responses.Table:
        """The answer for `visitor`, with the steps that `table` carries."""
        return self.hub.presenter(table).to(visitor, table.since)


def token_of(connection: HTTPConnection) -> str | None:
    """A browser whose host key has been changed is the visitor of its cookie again."""
    match connection.scope.get("subprotocols"):
        case [protocol, str(key)] if protocol == KEY_PROTOCOL:
            pass
        case _:
            key = connection.headers.get(KEY_HEADER, "")
    return key if key and connection.app.state.context.host_keys.accept(key) else own_token_of(connection)


def own_token_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else connection.cookies.get(COOKIE)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _context(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _visitor(connection: HTTPConnection) -> str:
    visitor: str | None = connection.state.visitor
    if visitor is None:
        raise Unidentified("no-session")
    return visitor


async def _creator(connection: HTTPConnection) -> AsyncIterator[str]:
    visitor, context = await _visitor(connection), await _context(connection)
    payer = visitor if visitor == tokens.HOST else f"at {address_of(connection)}"
    context.new_tables.require(payer)
    try:
        yield visitor
    except Exception:
        context.new_tables.refund(payer)  # Nothing was stored, and the neighbours share this allowance.
        raise


Server = Annotated[Context, Depends(_context)]
Visitor = Annotated[str, Depends(_visitor)]
Creator = Annotated[str, Depends(_creator)]
"""A visitor who is about to store a new table."""
