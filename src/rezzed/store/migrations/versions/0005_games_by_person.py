"""Indexes, so that a guest who logs in doesn't search every game."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table, column in (("games", "host_id"), ("games", "invited_id"), ("admissions", "user_id")):
        op.create_index(f"ix_{table}_{column}", table, [column])
