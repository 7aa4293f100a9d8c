"""Which version of the schema a database has, and bringing it up to date."""

import sqlalchemy as sa

from lazaretto.tables.errors import DatabaseError
from lazaretto.tables.storage import postgres
from lazaretto.tables.storage.schema import REVISION, metadata


def revision_of(connection: sa.Connection, name: str) -> str | None:
    """None for a database that is yet to be set up."""
    names = set(sa.inspect(connection).get_table_names())
    if names >= {"alembic_version", "steps"}:
        found = str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or "")
        if not found:
            raise DatabaseError("database-damaged", database=name)
        if found > REVISION:
            raise DatabaseError("database-newer")
        return found
    # On PostgreSQL, other programs' tables may stand beside ours if the names allow it.
    if connection.dialect.name == "postgresql":
        names &= {"alembic_version", *metadata.tables}
    if names:
        raise DatabaseError("database-foreign", database=name)
    return None


def bring_up_to_date(connection: sa.Connection, name: str) -> None:
    on_postgres = connection.dialect.name == "postgresql"
    if on_postgres:
        postgres.lift_limits(connection)
        postgres.lock_schema(connection)
    found = revision_of(connection, name)
    if on_postgres and found is None and (encoding := postgres.narrow_encoding(connection)):
        raise DatabaseError("database-encoding", database=name, encoding=encoding)
    if found != REVISION:
        upgrade(connection)


def upgrade(connection: sa.Connection, revision: str = REVISION) -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "lazaretto.tables:migrations")
    command.upgrade(config, revision)
