"""A visitor's results. They are kept apart from the tables, which somebody else may delete."""

from collections import Counter
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from lazaretto.tables.metadata import Metadata
from lazaretto.tables.storage import schema

_RESULTS = schema.results
_COUNTS = (
    "games",
    "wins",
    "known_games",
    "known_wins",
    "house_games",
    "house_wins",
    "real_games",
    "real_wins",
)


def record(connection: sa.Connection, metadata: Metadata) -> None:
    """Gives a finished game to each of its players who lacks it. Lessons and decks alone are no results."""
    if metadata.deal == "lesson" or metadata.options.get("decks_only"):
        return
    game = {"table_id": metadata.id, "game": metadata.game, "difficulty": metadata.difficulty}
    kind = {"known": metadata.deal != "secret", "house": bool(metadata.house), "at_real_table": metadata.real}
    game_result = kind | {"won": metadata.outcome == "won", "helped": metadata.helped}
    for visitor in {visitor for seat in metadata.seats for visitor in seat.holders}:
        theirs = sa.exists().where(_RESULTS.c.visitor == visitor, _RESULTS.c.table_id == metadata.id)
        if not connection.scalar(sa.select(theirs)):
            roles = " ".join(sorted({metadata.seats[seat].role or "" for seat in metadata.held_by(visitor)}))
            connection.execute(_RESULTS.insert(), {"visitor": visitor, "roles": roles, **game, **game_result})


def forget(connection: sa.Connection, visitors: Collection[str], table_ids: Collection[str]) -> None:
    theirs = _RESULTS.c.visitor.in_(visitors)
    connection.execute(_RESULTS.delete().where(theirs, _RESULTS.c.table_id.in_(table_ids)))


def hand_over(connection: sa.Connection, old: str, new: str) -> None:
    others = _RESULTS.alias()
    known = sa.select(others.c.table_id).where(others.c.visitor == new)
    theirs = _RESULTS.c.visitor == old
    connection.execute(_RESULTS.delete().where(theirs, _RESULTS.c.table_id.in_(known)))
    connection.execute(_RESULTS.update().where(theirs).values(visitor=new))


def results(connection: sa.Connection, visitor: str, helped: bool | None = None) -> list[dict[str, Any]]:
    """Every finished game in which the visitor held a seat. Some kinds of game count apart.

    A row has either a `difficulty` or a `role`; a game counts once for each role that the visitor played.
    `helped` keeps only the games played with help, or only those without.
    """
    columns = [
        _RESULTS.c[name] for name in ("game", "difficulty", "roles", "known", "house", "at_real_table", "won")
    ]
    query = sa.select(*columns, sa.func.count()).where(_RESULTS.c.visitor == visitor).group_by(*columns)
    if helped is not None:
        query = query.where(_RESULTS.c.helped == helped)
    rows: dict[tuple[str, str, str], Counter[str]] = {}
    for row in connection.execute(query):
        game, difficulty, roles, known, house, real, won, count = tuple(row)
        prefix = "real_" if real else "house_" if house else "known_" if known else ""
        for key in [(game, difficulty, ""), *((game, "", role) for role in roles.split())]:
            counts = rows.setdefault(key, Counter())
            counts[f"{prefix}games"] += count
            counts[f"{prefix}wins"] += count * won
    return [
        {"game": game, "difficulty": difficulty or None, "role": role or None}
        | {name: counts[name] for name in _COUNTS}
        for (game, difficulty, role), counts in sorted(rows.items())
    ]
