"""A visitor's results."""

from collections import Counter
from typing import Any

import sqlalchemy as sa

from . import store
from .errors import Damaged
from .schema import members, tables

MOST_GAMES = 5_000


def results(connection: sa.Connection, visitor: str) -> list[dict[str, Any]]:
    """The latest finished games in which the visitor held a seat. Known deals are counted apart.

    A row has either a `difficulty` or a `role`; a game counts once for each role that the visitor played.
    """
    sheets = connection.scalars(
        sa.select(tables.c.sheet)
        .join(members, members.c.table_id == tables.c.id)
        .where(members.c.visitor == visitor, tables.c.outcome.is_not(None))
        .order_by(members.c.updated.desc())
        .limit(MOST_GAMES)
    )
    rows: dict[tuple[str, str, str], Counter[str]] = {}
    for text in sheets:
        try:
            sheet = store.parse_sheet(text)
        except Damaged:
            continue
        roles = {sheet.seats[seat].role or "" for seat in sheet.held_by(visitor)}
        known = "" if sheet.deal == "secret" else "known_"
        for difficulty, role in [(sheet.difficulty, ""), *(("", role) for role in roles)] if roles else []:
            counts = rows.setdefault((sheet.game, difficulty, role), Counter())
            counts[f"{known}games"] += 1
            counts[f"{known}wins"] += sheet.outcome == "won"
    return [
        {"game": game, "difficulty": difficulty or None, "role": role or None}
        | {name: counts[name] for name in ("games", "wins", "known_games", "known_wins")}
        for (game, difficulty, role), counts in sorted(rows.items())
    ]
