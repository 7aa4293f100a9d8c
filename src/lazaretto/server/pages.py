"""What is served outside the API: the client, and the health check."""

from fastapi import APIRouter, Request, Response

from lazaretto.server import assets
from lazaretto.server.context import Server
from lazaretto.tables.errors import NotFound, Unavailable

router = APIRouter(include_in_schema=False)


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(server: Server) -> dict[str, str]:
    await server.health.require()
    return {"status": "ok"}


@router.api_route("/", methods=["GET", "HEAD"])
def home(request: Request, server: Server) -> Response:
    if path := assets.find(server.settings.static, "index.html"):
        return assets.respond(request, (path,))
    raise Unavailable("client-missing")


@router.api_route("/assets/{name:path}", methods=["GET", "HEAD"])
def hashed_file(request: Request, server: Server, name: str) -> Response:
    if path := assets.find(server.settings.static / "assets", name):
        return assets.respond(request, (path,), immutable=True)
    raise NotFound("no-page")


@router.api_route("/{name}", methods=["GET", "HEAD"])
def file(request: Request, server: Server, name: str) -> Response:
    if path := assets.find(server.settings.static, name):
        return assets.respond(request, (path,))
    raise NotFound("no-page")
