"""What is particular to PostgreSQL: its connections, their time limits, and its encodings."""

import math
import selectors
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

from lazaretto.tables.errors import DatabaseError

MIGRATION_LOCK = 0x1A2A
SERVING_LOCK = 0x1A2B
"""Servers share this advisory lock, and a restore needs it alone."""

FAILURE_KINDS = {
    "53100": "full",
    "XX001": "damaged",
    "XX002": "damaged",
    "55P03": "locked",
    "40P01": "locked",
    "22P05": "untranslatable",
}
"""By SQLSTATE."""

_ANY_TEXT = ("UTF8", "SQL_ASCII")  # The second stores whatever bytes it is given.
_SET_UP_SECONDS = 10
_CONNECTING = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "application_name": "lazaretto",
}
# A wait for a lock holds one of a few threads, so it is short, and `Database` tries again.
_LIMITS = {"lock_timeout": "200ms", "statement_timeout": "15s", "idle_in_transaction_session_timeout": "30s"}
_COMMAND_LIMITS = dict.fromkeys(_LIMITS, "0") | {"lock_timeout": "60s"}


def engine(url: sa.URL, isolation: str, connections: int, watchdog: "Watchdog") -> sa.Engine:
    try:
        made = sa.create_engine(
            url, pool_size=connections, isolation_level=isolation, connect_args=_options(url)
        )
    except ImportError:
        raise DatabaseError("database-driver") from None

    @sa.event.listens_for(made, "connect", insert=True)
    def watch_set_up(connection: Any, _: object) -> None:
        # `connect_timeout` ends with the handshake, before SQLAlchemy's first queries and ours.
        watchdog.watch(connection, _SET_UP_SECONDS)

    @sa.event.listens_for(made, "connect")
    def set_limits(connection: Any, _: object) -> None:
        connection.execute(_setting("SESSION", _LIMITS))
        connection.commit()
        watchdog.release(connection)

    @sa.event.listens_for(made, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # An idle connection has something to read only if it was closed. A ping would cost a round trip.
        with selectors.DefaultSelector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            if selector.select(0):
                raise exc.DisconnectionError

    return made


def connect(url: sa.URL) -> Any:
    """A connection outside the pools. It is given keywords, as libpq reads a URL by other rules."""
    import psycopg

    _, keywords = url.get_dialect()().create_connect_args(url)
    return psycopg.connect(**{**keywords, **_options(url)}, autocommit=True)


def lift_limits(connection: sa.Connection) -> None:
    """For one transaction that copies or migrates a whole database."""
    connection.exec_driver_sql(_setting("LOCAL", _COMMAND_LIMITS))


def lock_schema(connection: sa.Connection) -> None:
    """One migration or restore at a time, until the transaction ends."""
    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))


def narrow_encoding(connection: sa.Connection) -> str | None:
    """The database's encoding, if it cannot hold every name and line of chat."""
    encoding = str(connection.scalar(sa.text("SHOW server_encoding")))
    return None if encoding in _ANY_TEXT else encoding


def _options(url: sa.URL) -> dict[str, Any]:
    defaults = {name: value for name, value in _CONNECTING.items() if name not in url.query}
    return defaults | {"client_encoding": "UTF8"}


def _setting(scope: str, limits: dict[str, str]) -> str:
    return "; ".join(f"SET {scope} {name} = '{value}'" for name, value in limits.items())


class Watchdog:
    """Cuts off connections that wait too long, as a frozen server or proxy sets off no other time limit."""

    def __init__(self) -> None:
        self._deadlines: dict[Any, float] = {}
        self._limit = math.inf
        self._lock = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._run, name="store-watchdog", daemon=True).start()

    def watch(self, connection: Any, seconds: float) -> None:
        with self._lock:
            self._deadlines[connection] = time.monotonic() + min(seconds, self._limit)

    def release(self, connection: Any) -> None:
        with self._lock:
            self._deadlines.pop(connection, None)

    @contextmanager
    def watching(self, connection: Any, seconds: float) -> Iterator[None]:
        self.watch(connection, seconds)
        try:
            yield
        finally:
            self.release(connection)

    def hurry(self, seconds: float) -> None:
        """Give whatever is under way no more than this."""
        with self._lock:
            latest = time.monotonic() + seconds
            self._deadlines = {connection: min(at, latest) for connection, at in self._deadlines.items()}

    def limit(self, seconds: float) -> None:
        """As `hurry`, and for whatever starts later too."""
        self._limit = seconds
        self.hurry(seconds)

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        import psycopg

        while not self._closed.wait(0.5):
            with self._lock:
                for connection, deadline in list(self._deadlines.items()):
                    if deadline < time.monotonic():
                        del self._deadlines[connection]
                        with suppress(psycopg.Error, OSError):
                            _shut(connection.fileno())


def _shut(descriptor: int) -> None:
    borrowed = socket.socket(fileno=descriptor)
    try:
        borrowed.shutdown(socket.SHUT_RDWR)
    finally:
        borrowed.detach()
