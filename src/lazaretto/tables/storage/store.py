"""Tables in the database. Every function runs inside its caller's transaction."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from lazaretto.tables.access import tokens
from lazaretto.tables.errors import Damaged, NotFound
from lazaretto.tables.metadata import Metadata
from lazaretto.tables.storage.schema import members, steps, tables
from lazaretto.tables.table import HistoryStep, Table

# Built once, as building a statement costs more than running it.
_TABLE = sa.bindparam("table", type_=sa.Text)
_LOAD = sa.select(tables.c.sheet, tables.c.state).where(tables.c.id == _TABLE)
_LOCK = _LOAD.with_for_update()
_UPDATE = tables.update().where(tables.c.id == _TABLE)
_TOUCH = members.update().where(members.c.table_id == _TABLE)
_ADD_STEPS = steps.insert()
# All three at once, as PostgreSQL is a round trip away.
_MOVE = _UPDATE.add_cte(
    _TOUCH.values(updated=sa.bindparam("touched")).cte(),
    _ADD_STEPS.values({column: sa.bindparam(f"step_{column.name}") for column in steps.c}).cte(),
)
_REQUEST = sa.select(steps.c.seq).where(steps.c.table_id == _TABLE, steps.c.request == sa.bindparam("id"))
_STEPS = (
    sa.select(*(steps.c[name] for name in ("seq", "ply", "seat", "move", "facts", "final", "new_turn")))
    .where(steps.c.table_id == _TABLE, steps.c.seq > sa.bindparam("since"))
    .order_by(steps.c.seq)
)


def parse_metadata(text: str) -> Metadata:
    try:
        return Metadata.model_validate_json(text)
    except ValidationError as error:
        raise Damaged from error


def load(connection: sa.Connection, table_id: str, visitor: str | None, *, lock: bool = False) -> Table:
    """The table, if `visitor` belongs there; None is the server itself."""
    row = None
    if tokens.is_id(table_id):
        row = connection.execute(_LOCK if lock else _LOAD, {"table": table_id}).first()
    if row is None:
        raise NotFound("no-table")
    try:
        metadata = parse_metadata(row.sheet)
    except Damaged:
        if visitor is not None and not is_member(connection, table_id, visitor):
            raise NotFound("no-table") from None
        raise
    if metadata.next and owner_of(connection, metadata.next) is None:
        metadata.next = None
    table = Table(metadata, row.state, since=-1 if metadata.status == "lobby" else metadata.seq)
    if visitor is not None:
        table.require_member(visitor)
    return table


def load_steps(connection: sa.Connection, table: Table, since: int, *, states: bool = False) -> None:
    """Fill in `table.steps` from `since` on."""
    if since >= table.since and not states:
        return
    query = _STEPS.add_columns(steps.c.state) if states else _STEPS
    rows = connection.execute(query, {"table": table.metadata.id, "since": since}).mappings()
    try:
        table.steps = [
            HistoryStep(**{**row, "facts": row["facts"] and json.loads(row["facts"])}) for row in rows
        ]
    except ValueError as error:
        raise Damaged from error
    table.since = since


def load_history(connection: sa.Connection, table_id: str, visitor: str | None) -> Table:
    """The table with every step and its stored state, for saves, replays and branches."""
    table = load(connection, table_id, visitor)
    load_steps(connection, table, -1, states=True)
    return table


def state_at(connection: sa.Connection, table_id: str, seq: int) -> bytes:
    packed = connection.scalar(
        sa.select(steps.c.state).where(steps.c.table_id == table_id, steps.c.seq == seq)
    )
    if packed is None:
        raise Damaged
    return bytes(packed)


def opening(connection: sa.Connection, table_id: str) -> HistoryStep | None:
    """The set-up with its state, or None in a lobby."""
    query = sa.select(steps.c.facts, steps.c.state).where(steps.c.table_id == table_id, steps.c.seq == 0)
    row = connection.execute(query).first()
    return HistoryStep(0, 0, facts=json.loads(row.facts), state=row.state) if row else None


def has_request(connection: sa.Connection, table_id: str, request: str) -> bool:
    return connection.scalar(_REQUEST, {"table": table_id, "id": request}) is not None


def is_member(connection: sa.Connection, table_id: str, visitor: str) -> bool:
    query = sa.select(members.c.visitor).where(members.c.table_id == table_id, members.c.visitor == visitor)
    return connection.scalar(query) is not None


def owner_of(connection: sa.Connection, table_id: str) -> str | None:
    if not tokens.is_id(table_id):
        return None
    owner: str | None = connection.scalar(sa.select(tables.c.owner).where(tables.c.id == table_id))
    return owner


def count_owned(connection: sa.Connection, visitor: str) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(tables.c.owner == visitor)) or 0


def insert(connection: sa.Connection, table: Table) -> None:
    metadata = table.metadata
    fixed = {
        "id": metadata.id,
        "campaign_id": metadata.campaign,
        "game": metadata.game,
        "created": metadata.created,
    }
    connection.execute(tables.insert(), fixed | _columns(table))
    _add_members(connection, metadata, metadata.members)
    if table.steps:
        connection.execute(_ADD_STEPS, _step_rows(table))


def update(connection: sa.Connection, table: Table, members_before: set[str]) -> None:
    """Store a table that was loaded with `lock`, and the steps added since."""
    metadata = table.metadata
    _add_members(connection, metadata, metadata.members.keys() - members_before)
    for visitor in members_before - metadata.members.keys():
        remove_member(connection, metadata.id, visitor)
    columns, rows = {"table": metadata.id} | _columns(table), _step_rows(table)
    if len(rows) == 1 and connection.dialect.name == "postgresql":
        step = {f"step_{name}": value for name, value in rows[0].items()}
        connection.execute(_MOVE, columns | step | {"touched": metadata.updated})
        return
    connection.execute(_UPDATE, columns)
    if rows:
        connection.execute(_ADD_STEPS, rows)
        connection.execute(_TOUCH, {"table": metadata.id, "updated": metadata.updated})


def remove_member(connection: sa.Connection, table_id: str, visitor: str) -> None:
    connection.execute(members.delete().where(members.c.table_id == table_id, members.c.visitor == visitor))


def delete(connection: sa.Connection, table_id: str) -> None:
    connection.execute(tables.delete().where(tables.c.id == table_id))


def overdue(connection: sa.Connection, moment: float) -> list[str]:
    query = sa.select(tables.c.id).where(tables.c.due <= moment).order_by(tables.c.due).limit(1000)
    return list(connection.scalars(query))


def clear_due(connection: sa.Connection, table_id: str) -> None:
    """Stop coming back to a table that cannot be read."""
    connection.execute(_UPDATE, {"table": table_id, "due": None})


@dataclass
class ListedTable:
    id: str
    owner: str
    game: str
    difficulty: str
    created: float
    updated: float
    metadata: Metadata | None
    """None when damaged."""


def latest(
    connection: sa.Connection, visitor: str, limit: int, before: tuple[float, str] | None = None
) -> list[ListedTable]:
    """A page of a visitor's tables, read along an index, so that its cost is the same in any store."""
    order = (members.c.updated, members.c.table_id)
    page = sa.select(*order).where(members.c.visitor == visitor)
    if before:
        page = page.where(sa.tuple_(*order) < before)
    found = page.order_by(*(column.desc() for column in order)).limit(limit).subquery()
    columns = (tables.c[name] for name in ("id", "owner", "game", "difficulty", "created"))
    query = (
        sa.select(*columns, found.c.updated, tables.c.sheet)
        .join_from(found, tables, tables.c.id == found.c.table_id)
        .order_by(found.c.updated.desc(), tables.c.id.desc())
    )
    rows = [dict(row) for row in connection.execute(query).mappings()]
    return [ListedTable(metadata=_metadata_or_none(row.pop("sheet")), **row) for row in rows]


def _metadata_or_none(text: str) -> Metadata | None:
    try:
        return parse_metadata(text)
    except Damaged:
        return None


def _columns(table: Table) -> dict[str, Any]:
    metadata = table.metadata
    return {
        "owner": metadata.owner,
        "difficulty": metadata.difficulty,
        "deal": metadata.deal,
        "outcome": metadata.outcome,
        "due": metadata.due,
        "updated": metadata.updated,
        "sheet": metadata.model_dump_json(),
        "state": table.packed,
    }


def _add_members(connection: sa.Connection, metadata: Metadata, visitors: Iterable[str]) -> None:
    if rows := [
        {"table_id": metadata.id, "visitor": visitor, "updated": metadata.updated} for visitor in visitors
    ]:
        connection.execute(members.insert(), rows)


def _step_rows(table: Table) -> list[dict[str, Any]]:
    return [
        vars(step)
        | {"table_id": table.metadata.id, "facts": None if step.facts is None else json.dumps(step.facts)}
        for step in table.steps
    ]
