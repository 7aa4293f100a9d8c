"""How a server is set up, and what it allows each visitor."""

from dataclasses import dataclass, field
from pathlib import Path

from lazaretto.engine.json_input import MAX_BYTES


@dataclass(frozen=True)
class Limits:
    """Stated in docs/host/http.md. Pairs are (a second, at once). The host is held to the sizes alone."""

    body_bytes: int = 64_000
    file_bytes: int = MAX_BYTES
    socket_message_bytes: int = 1024
    visitor_requests: tuple[float, float] = (30, 300)
    # A new identity costs nothing, so addresses have allowances too, wide enough for a whole club.
    address_requests: tuple[float, float] = (300, 5000)
    address_tables: tuple[float, float] = (0.2, 600)
    socket_messages: tuple[float, float] = (10, 50)
    chat_messages: tuple[float, float] = (1, 20)
    bot_seconds: tuple[float, float] = (0.5, 120)
    tables: int = 500
    sockets: int = 30


@dataclass(frozen=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    port: int = 0
    urls: tuple[str, ...] = ()
    """Origins under which a proxy or a name server offers this server."""
    bot_processes: int = 1
    host_key: str | None = field(default=None, repr=False)
    static: Path = Path(__file__).parent / "static"
    limits: Limits = field(default_factory=Limits)
