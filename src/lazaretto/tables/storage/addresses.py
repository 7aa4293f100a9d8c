"""Where a database is, as the host types it and as it may be shown."""

import re
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import exc

from lazaretto.tables.errors import DatabaseError

# Taken for a file's name, these would be printed with their password.
_MEANT_FOR_POSTGRES = re.compile(r"^postgres(ql)?[:+]|(^|\s)(host|dbname|password)\s*=")


def parse_url(text: str) -> sa.URL:
    """A database address, or the plain path of an SQLite file."""
    try:
        url = sa.make_url(text) if "://" in text else sa.URL.create("sqlite", database=text)
    except (exc.ArgumentError, ValueError):
        raise DatabaseError("database-address") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        if "@" in (url.host or ""):
            raise DatabaseError("database-at-sign")
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise DatabaseError("database-kind", kind=backend)
    if not url.database or url.database == ":memory:" or _MEANT_FOR_POSTGRES.search(url.database):
        raise DatabaseError("database-address")
    return sa.URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))


def file_of(url: sa.URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def shown(url: sa.URL) -> str:
    """Without passwords, which the options may hold too."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))
