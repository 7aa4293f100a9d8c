"""The checks that every request passes before it reaches a route, and the headers of every answer."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lazaretto.server.context import Context, address_of, token_of
from lazaretto.server.models.problems import problem
from lazaretto.server.settings import Limits
from lazaretto.tables.access import tokens
from lazaretto.tables.access.rate_limit import RateLimit

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FILE_ROUTES = ("/import",)


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._visitors = RateLimit(*limits.visitor_requests)
        self._addresses = RateLimit(*limits.address_requests)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        connection = HTTPConnection(scope)
        refusal = self._refusal(connection)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send))
            return
        if refusal is None:
            limit = (
                self._limits.file_bytes if scope["path"].endswith(_FILE_ROUTES) else self._limits.body_bytes
            )
            body = await _read(connection, receive, limit)
            if body is not None:
                await self._app(scope, _replay(body, receive), send_with_headers)
                return
            refusal = problem(413, "too-large", {"kilobytes": limit // 1000})
        await refusal(scope, receive, send_with_headers)

    def _refusal(self, connection: HTTPConnection) -> Response | None:
        context: Context = connection.app.state.context
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        if not context.network.allows_host(host):
            return problem(403, "unknown-host", {"host": host[:100]})
        if origin is not None and not context.network.allows_origin(origin, host):
            return problem(403, "foreign-origin")
        visitor = connection.state.visitor = context.identify(token_of(connection))
        if visitor != tokens.HOST:
            # The visitor first: one who is refused does not use up the neighbours' allowance.
            wait = (visitor and self._visitors.take(visitor)) or self._addresses.take(address_of(connection))
            if wait:
                return problem(429, "too-fast", {"seconds": wait})
        return None


async def _read(connection: HTTPConnection, receive: Receive, limit: int) -> bytes | None:
    """The body, or None as soon as it is known to be too long."""
    declared = connection.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        return None
    body = bytearray()
    while len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            break
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limit:
            return bytes(body)
    return None


def _replay(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
