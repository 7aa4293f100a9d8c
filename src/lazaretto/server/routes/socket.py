"""A table's WebSocket: updates out; pings and pointing in."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from lazaretto.server.context import KEY_PROTOCOL, Context, Server
from lazaretto.server.models import requests
from lazaretto.server.models.problems import status_of
from lazaretto.server.sockets.hub import Watcher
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
        watcher = await _admit(server, table_id, socket.state.visitor, since)
    except TableError as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(4000 + status_of(error), error.code)
        return
    server.hub.enter(watcher)
    sender = asyncio.create_task(_send(socket, watcher))
    try:
        await _receive(socket, server, watcher)
    finally:
        sender.cancel()
        server.hub.leave(watcher)


async def _admit(server: Context, table_id: str, visitor: str | None, since: int) -> Watcher:
    if visitor is None:
        raise Unidentified("no-session")
    sheet = (await server.tables.get(table_id, visitor)).sheet
    if visitor != tokens.HOST and server.hub.sockets[visitor] >= server.settings.limits.sockets:
        raise OverLimit("too-fast", seconds=1)
    return Watcher(table_id, visitor, since, sheet.messages, chat.speaker(sheet, visitor))


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The client may leave at any moment.
        while isinstance(item := await watcher.outbox.get(), str):
            await socket.send_text(item)
        await socket.close(item)


async def _receive(socket: WebSocket, server: Context, watcher: Watcher) -> None:
    allowance = RateLimit(*server.settings.limits.socket_messages)
    while (received := await socket.receive())["type"] == "websocket.receive":
        if allowance.take(watcher.visitor):
            watcher.post(_TOO_FAST)
            continue
        try:
            message = requests.SocketMessage.model_validate_json(received.get("text") or "")
        except ValidationError:
            watcher.post(_UNREADABLE)
            continue
        if message.type == "ping":
            watcher.post('{"type":"pong"}')
        else:
            server.hub.point(watcher, message.target)
