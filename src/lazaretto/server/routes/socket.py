"""A table's WebSocket: updates out; pings and pointing in."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from lazaretto.server.context import KEY_PROTOCOL, Context, Server
from lazaretto.server.models import requests
from lazaretto.server.models.problems import status_of
from lazaretto.server.sockets.hub import Subscriber
from lazaretto.tables.access import tokens
from lazaretto.tables.access.rate_limit import RateLimit
from lazaretto.tables.errors import OverLimit, TableError, Unidentified
from lazaretto.tables.people import chat

router = APIRouter()

_UNREADABLE, _TOO_FAST = 4400, 4429


@router.websocket("/tables/{table_id}/socket")
async def watch_table(socket: WebSocket, server: Server, table_id: str, since: requests.Cursor = -1) -> None:
    # A browser is told the code of a close, but nothing about a refused handshake.
    await socket.accept(KEY_PROTOCOL if KEY_PROTOCOL in socket.scope["subprotocols"] else None)
    try:
        subscriber = await _admit(server, table_id, socket.state.visitor, since)
    except TableError as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(4000 + status_of(error), error.code)
        return
    server.hub.enter(subscriber)
    sender = asyncio.create_task(_send(socket, subscriber))
    try:
        await _receive(socket, server, subscriber)
    finally:
        sender.cancel()
        server.hub.leave(subscriber)


async def _admit(server: Context, table_id: str, visitor: str | None, since: int) -> Subscriber:
    if visitor is None:
        raise Unidentified("no-session")
    metadata = (await server.tables.get(table_id, visitor)).metadata
    if visitor != tokens.HOST and server.hub.sockets[visitor] >= server.settings.limits.sockets:
        raise OverLimit("too-fast", seconds=1)
    return Subscriber(table_id, visitor, since, metadata.messages, chat.speaker(metadata, visitor))


async def _send(socket: WebSocket, subscriber: Subscriber) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The client may leave at any moment.
        while isinstance(item := await subscriber.outbox.get(), str):
            await socket.send_text(item)
        await socket.close(item)


async def _receive(socket: WebSocket, server: Context, subscriber: Subscriber) -> None:
    rate_limit = RateLimit(*server.settings.limits.socket_messages)
    while (received := await socket.receive())["type"] == "websocket.receive":
        if rate_limit.take(subscriber.visitor):
            subscriber.post(_TOO_FAST)
            continue
        try:
            message = requests.SocketMessage.model_validate_json(received.get("text") or "")
        except ValidationError:
            subscriber.post(_UNREADABLE)
            continue
        if message.type == "ping":
            subscriber.post('{"type":"pong"}')
        else:
            server.hub.point(subscriber, message.target)
