"""Visitors' names, results and notices; a campaign's summary, and its members' devices."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "visitors",
        sa.Column("visitor", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("visitor", sa.Text, nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("details", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    _fill_results(
        op.create_table(
            "results",
            sa.Column("visitor", sa.Text, primary_key=True),
            sa.Column("table_id", sa.Text, primary_key=True),
            sa.Column("game", sa.Text, nullable=False),
            sa.Column("difficulty", sa.Text, nullable=False),
            sa.Column("roles", sa.Text, nullable=False),
            sa.Column("known", sa.Boolean, nullable=False),
            sa.Column("house", sa.Boolean, nullable=False),
            sa.Column("at_real_table", sa.Boolean, nullable=False, server_default=sa.false()),
            sa.Column("won", sa.Boolean, nullable=False),
            sa.Column("helped", sa.Boolean, nullable=False, server_default=sa.false()),
        )
    )
    op.create_index(
        "ix_results_alike",
        "results",
        ["visitor", "game", "difficulty", "roles", "known", "house", "at_real_table", "won", "helped"],
    )
    op.add_column("campaigns", sa.Column("summary", sa.Text))
    op.add_column("campaign_members", sa.Column("person", sa.Text))
    op.add_column("campaign_members", sa.Column("link_digest", sa.Text))
    op.execute("UPDATE campaign_members SET person = visitor")


def _fill_results(results: sa.Table) -> None:
    finished = sa.text("SELECT sheet FROM tables WHERE outcome IS NOT NULL")
    rows: list[dict[str, object]] = []
    for text in op.get_bind().scalars(finished):
        with suppress(ValueError, LookupError, TypeError):  # A damaged table never counted.
            rows += _results_of(text)
    op.bulk_insert(results, rows)


def _results_of(text: str) -> list[dict[str, object]]:
    sheet = json.loads(text)
    roles: dict[str, set[str]] = {}
    for seat in sheet["seats"]:
        for visitor in seat["holders"]:
            roles.setdefault(visitor, set()).add(seat["role"] or "")
    return [
        {
            "visitor": visitor,
            "table_id": sheet["id"],
            "game": sheet["game"],
            "difficulty": sheet["difficulty"],
            "roles": " ".join(sorted(played)),
            "known": sheet["deal"] != "secret",
            "house": False,
            "won": sheet["outcome"] == "won",
        }
        for visitor, played in roles.items()
    ]
