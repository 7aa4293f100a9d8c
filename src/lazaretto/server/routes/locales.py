"""The browser's texts."""

import hashlib

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.routing import APIRoute
from starlette.types import Receive, Scope, Send

from lazaretto.engine.texts import LOCALES, languages
from lazaretto.server.pages import compressed
from lazaretto.server.routes.session import PUBLIC
from lazaretto.tables.errors import NotFound


class _CompressedRoute(APIRoute):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await compressed(super().handle)(scope, receive, send)


router = APIRouter(tags=["session"], route_class=_CompressedRoute)


def browser_messages(language: str) -> str:
    paths = sorted((LOCALES / language).glob("*.ftl"))
    return "\n".join(path.read_text("utf-8") for path in paths if not path.name.startswith("cli"))


@router.get("/locales/{language}.ftl", response_class=PlainTextResponse, openapi_extra=PUBLIC)
def get_messages(request: Request, language: str) -> Response:
    """All of the browser's texts in one language, as Fluent."""
    if language not in languages():
        raise NotFound("no-page")
    messages = browser_messages(language).encode()
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{hashlib.sha256(messages).hexdigest()[:20]}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return PlainTextResponse(messages, headers=headers)
