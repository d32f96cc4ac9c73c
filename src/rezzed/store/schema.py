"""The tables as they are now. Each change here needs a migration."""

import secrets
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Column, Dialect, ForeignKey, Index, Table

metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


class Moment(sa.TypeDecorator[datetime]):
    """In UTC. SQLite keeps no time zone."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    """It can't be guessed: a game's id is its invitation."""
    return secrets.token_urlsafe(12)


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _user(name: str = "user_id", **options: Any) -> Column[str]:
    return Column(name, sa.Text, ForeignKey("users.id"), **options)


def _game(**options: Any) -> Column[str]:
    return Column("game_id", sa.Text, ForeignKey("games.id", ondelete="CASCADE"), **options)


def _serial() -> Column[int]:
    return Column("id", sa.Integer, primary_key=True)


users = Table(
    "users",
    metadata,
    Column("id", sa.Text, primary_key=True),
    _required("name", sa.Text),
    Column("login", sa.Text, unique=True),  # The name, folded. A guest has none.
    Column("password_hash", sa.Text),
    Column("email", sa.Text, index=True),
    _required("pronouns", sa.Text),
    _required("settings", sa.JSON),
    _required("is_admin", sa.Boolean),
    _required("is_deleted", sa.Boolean),
    Column("mute", sa.JSON(none_as_null=True)),
    Column("ban", sa.JSON(none_as_null=True)),
    _required("created_at", Moment),
)
sessions = Table(
    "sessions",
    metadata,
    Column("digest", sa.Text, primary_key=True),
    _user(nullable=False, index=True),
    _required("used_at", Moment),
)
resets = Table(
    "resets",
    metadata,
    Column("digest", sa.Text, primary_key=True),
    _user(nullable=False, index=True),
    _required("expires_at", Moment),
)
blocks = Table(
    "blocks", metadata, _user(primary_key=True), _user("blocked_id", primary_key=True, index=True)
)
decks = Table(
    "decks",
    metadata,
    Column("id", sa.Text, primary_key=True),
    _user(nullable=False, index=True),
    _required("deck", sa.JSON),
    _required("saved_at", Moment),
    Column("notes", sa.Text, nullable=False, server_default=""),
    Column("format", sa.Text, nullable=False, server_default="casual"),
    Column("deleted_at", Moment, index=True),
)
syncs = Table(
    "syncs",
    metadata,
    Column("id", sa.Integer, primary_key=True, autoincrement=False),
    _required("at", Moment),
    _required("stats", sa.LargeBinary),  # Kept for the games that were dealt with them.
    Column("official", sa.LargeBinary),  # Only the latest has this.
)
games = Table(
    "games",
    metadata,
    Column("id", sa.Text, primary_key=True),
    _required("revision", sa.Integer),
    _required("terms", sa.JSON),
    Column("password_hash", sa.Text),
    _user("host_id", index=True),
    _user("invited_id", index=True),
    Column("rematch_id", sa.Text),
    _required("muted", sa.Boolean),
    Column("clocks", sa.JSON(none_as_null=True)),
    _required("status", sa.Text),
    _required("steps", sa.Integer),
    _required("turn", sa.Integer),
    Column("waiting", sa.Text),
    Column("winner", sa.Text),
    Column("ending", sa.Text),
    _required("created_at", Moment),
    _required("moved_at", Moment),
    Index(None, "status", "created_at"),
)
seats = Table(
    "seats",
    metadata,
    _game(primary_key=True),
    Column("side", sa.Text, primary_key=True),
    _user(index=True),  # A bot has none.
    Column("deck", sa.JSON(none_as_null=True)),
    Column("deck_id", sa.Text),
    _required("wants_swap", sa.Boolean),
)
admissions = Table(
    "admissions", metadata, _game(primary_key=True), _user(primary_key=True, index=True)
)
openings = Table(
    "openings",
    metadata,
    _game(primary_key=True),
    _required("snapshot", sa.LargeBinary),
    Column("sync_id", sa.Integer),
)
positions = Table(
    "positions",
    metadata,
    _game(primary_key=True),
    _required("snapshot", sa.LargeBinary),
    _required("since", sa.LargeBinary),
)
steps = Table(
    "steps",
    metadata,
    _game(primary_key=True),
    Column("number", sa.Integer, primary_key=True, autoincrement=False),
    _required("at", Moment),
    _required("answers", sa.LargeBinary),
    _required("log", sa.LargeBinary),
    _required("frames", sa.LargeBinary),
)
messages = Table(
    "messages",
    metadata,
    _serial(),
    Column("channel", sa.Text),  # One of this and the game is set.
    _game(),
    _user(nullable=False, index=True),
    _required("text", sa.Text),
    _required("at", Moment),
    Column("side", sa.Text),
    _required("after", sa.Integer),
    _required("aside", sa.Boolean),
    Index(None, "channel", "id"),
    Index(None, "game_id", "id"),
    sqlite_autoincrement=True,  # A deleted message's id must not come back.
)
reports = Table(
    "reports",
    metadata,
    _serial(),
    _user("reporter_id", nullable=False),
    _user("subject_id", nullable=False),
    Column("message_id", sa.Integer),
    Column("quote", sa.Text),
    _required("reason", sa.Text),
    _required("at", Moment),
    Column("closed_at", Moment, index=True),
    sqlite_autoincrement=True,
)
acts = Table(
    "acts",
    metadata,
    _serial(),
    _user("admin_id"),  # None: the command line.
    _required("kind", sa.Text),
    _user("subject_id"),
    _required("note", sa.Text),
    _required("at", Moment),
)
bugs = Table(
    "bugs",
    metadata,
    Column("id", sa.Text, primary_key=True),
    _game(nullable=False, index=True),
    _user("reporter_id"),  # None: the rules raised.
    _required("note", sa.Text),
    _required("bundle", sa.LargeBinary),
    _required("at", Moment),
)
origins = Table("origins", metadata, _game(primary_key=True), _required("origin", sa.LargeBinary))
replays = Table(
    "replays",
    metadata,
    Column("id", sa.Text, primary_key=True),
    _user(nullable=False, index=True),
    _game(index=True),  # A link to this game's replay; or else an upload, with a file.
    Column("file", sa.LargeBinary),
    _required("at", Moment),
)
