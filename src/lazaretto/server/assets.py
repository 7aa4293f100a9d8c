"""The client's files and the translations: read once, compressed once."""

import gzip
import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from lazaretto.engine.texts import LOCALES

# Windows takes these from its registry, which is often wrong about them.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
    ".ftl": "text/plain",
}


def languages() -> list[str]:
    return sorted({path.parent.name for path in LOCALES.glob("*/*.ftl")})


def bundle(language: str) -> tuple[Path, ...]:
    """The browser's messages in one of `languages()`."""
    return tuple(
        sorted(path for path in (LOCALES / language).glob("*.ftl") if not path.name.startswith("cli"))
    )


def find(folder: Path, name: str) -> Path | None:
    try:
        path = (folder / name).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError):
        return None


def respond(request: Request, paths: tuple[Path, ...], *, immutable: bool = False) -> Response:
    """The files, joined."""
    plain, packed, tag = _load(paths, max(path.stat().st_mtime_ns for path in paths))
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if immutable else "no-cache",
        "ETag": tag,
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    kind = _TYPES.get(paths[0].suffix) or mimetypes.guess_type(paths[0])[0] or "application/octet-stream"
    if len(packed) < 0.9 * len(plain) and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return Response(plain, headers=headers, media_type=kind)


@lru_cache(128)
def _load(paths: tuple[Path, ...], modified: int) -> tuple[bytes, bytes, str]:
    plain = b"\n".join(path.read_bytes() for path in paths)
    return plain, gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
