"""A deck's notes, format and deletion; card syncs."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("decks", sa.Column("notes", sa.Text(), nullable=False, server_default=""))
    op.add_column("decks", sa.Column("format", sa.Text(), nullable=False, server_default="casual"))
    op.add_column("decks", sa.Column("deleted_at", sa.DateTime()))
    op.create_index("ix_decks_deleted_at", "decks", ["deleted_at"])
    op.add_column("openings", sa.Column("sync_id", sa.Integer()))
    op.create_table(
        "syncs",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("stats", sa.LargeBinary(), nullable=False),
        sa.Column("official", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("id", name="pk_syncs"),
    )
