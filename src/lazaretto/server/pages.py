"""What is served outside the API: the client's files, and the health check."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from lazaretto.server.context import Server
from lazaretto.tables.errors import Unavailable

# Windows takes these from its registry, which is often wrong about them.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter(include_in_schema=False)


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(server: Server) -> dict[str, str]:
    await server.health.require()
    return {"status": "ok"}


def client_routes(folder: Path) -> list[Route]:
    """Not a mount at `/`, which would also answer for the API's wrong paths and methods."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = compressed(_ClientFiles(directory=folder, html=True, check_dir=False))
    return [
        Route(path, files, methods=["GET"])
        for path in ("/", "/assets/{name:path}", "/sealed/{name}", "/{name}")
    ]


def compressed(app: ASGIApp) -> ASGIApp:
    """For public files only: the API's answers are small, and hold secrets."""
    return GZipMiddleware(app, compresslevel=6)


class _ClientFiles(StaticFiles):
    async def check_config(self) -> None:
        if not Path(str(self.directory), "index.html").is_file():
            raise Unavailable("client-missing")

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        hashed = scope["path"].startswith("/assets/")
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"
        return response
