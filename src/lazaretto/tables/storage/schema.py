"""The database as it is today. A change here needs a file in migrations/versions, and a new REVISION."""

import sqlalchemy as sa

REVISION = "0002"

metadata = sa.MetaData()

hosts = sa.Table(
    "hosts",
    metadata,
    sa.Column("place", sa.Text, primary_key=True),
    sa.Column("key_digest", sa.Text, nullable=False),
)

visitors = sa.Table(
    "visitors",
    metadata,
    sa.Column("visitor", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
)

notices = sa.Table(
    "notices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("visitor", sa.Text, nullable=False, index=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("details", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

# No foreign key: a result outlives a table that somebody else deletes.
results = sa.Table(
    "results",
    metadata,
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
    # In the order in which they are counted, so that counting neither sorts nor reads a row.
    sa.Index(
        "ix_results_alike",
        "visitor",
        "game",
        "difficulty",
        "roles",
        "known",
        "house",
        "at_real_table",
        "won",
        "helped",
    ),
)

campaigns = sa.Table(
    "campaigns",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("invitation", sa.Text),
    sa.Column("document", sa.LargeBinary, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("summary", sa.Text),
)

# A row is a device. Those of one `person` were joined by a private link.
campaign_members = sa.Table(
    "campaign_members",
    metadata,
    sa.Column("campaign_id", sa.Text, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("visitor", sa.Text, primary_key=True, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("person", sa.Text),
    sa.Column("link_digest", sa.Text),
)

# `sheet` (the metadata) and `state` are the table; the other columns repeat parts of them for queries.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("campaign_id", sa.Text, index=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("difficulty", sa.Text, nullable=False),
    sa.Column("deal", sa.Text, nullable=False),
    sa.Column("outcome", sa.Text),
    sa.Column("due", sa.Double, index=True),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("sheet", sa.Text, nullable=False),
    sa.Column("state", sa.LargeBinary),
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("visitor", sa.Text, primary_key=True),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Index("ix_members_latest", "visitor", "updated", "table_id"),
)

# Only ever added to. A row with no facts is an undo, back to its ply.
steps = sa.Table(
    "steps",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("ply", sa.Integer, nullable=False),
    sa.Column("request", sa.Text),
    sa.Column("seat", sa.Integer),
    sa.Column("move", sa.Text),
    sa.Column("final", sa.Boolean, nullable=False),
    sa.Column("new_turn", sa.Boolean, nullable=False),
    sa.Column("facts", sa.Text),
    sa.Column("state", sa.LargeBinary),
    sa.Index("ix_steps_request", "table_id", "request", unique=True),
)

messages = sa.Table(
    "messages",
    metadata,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("n", sa.Integer, primary_key=True),
    sa.Column("visitor", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("seat", sa.Integer),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)
