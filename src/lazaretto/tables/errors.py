"""Why a table says no. Each code is the Fluent message `error-CODE`."""

from lazaretto.engine.texts import text


class TableError(Exception):
    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return text(f"error-{self.code}", "en", **self.details)


class Unidentified(TableError):
    """The request comes from nobody."""


class Forbidden(TableError):
    """The visitor belongs at the table, but may not do this."""


class NotFound(TableError):
    """It does not exist, or is none of this visitor's business: the two look alike."""


class Conflict(TableError):
    """The table is not in a state that allows this."""


class Stale(Conflict):
    """The table has moved on since the request was chosen."""

    def __init__(self) -> None:
        super().__init__("stale")


class Damaged(Conflict):
    """What is stored for this table cannot be read."""

    def __init__(self) -> None:
        super().__init__("table-damaged")


class OverLimit(TableError):
    """The visitor has used up an allowance."""


class Unavailable(TableError):
    """The store or a bot failed; the same request may succeed later."""


class DatabaseError(TableError):
    """A database or a backup that cannot be used, with advice for whoever runs the server."""

    @classmethod
    def of(cls, failure_kind: str, database: str, error: Exception) -> "DatabaseError":
        code = failure_kind if failure_kind in ("full", "damaged", "foreign") else "closed"
        return cls(f"database-{code}", database=database, reason=str(getattr(error, "orig", error)).strip())
