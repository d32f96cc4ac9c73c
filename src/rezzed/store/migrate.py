"""Bringing a database up to this version's schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from rezzed.store.database import Database, Unavailable

_LOCK = 0x52455A5A  # Any number that every node agrees on.


def prepare(database: Database) -> None:
    """Create it if need be, and migrate it, all or nothing."""
    if file := database.file:
        try:  # It holds password hashes and the hidden cards of live games.
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not file.exists():  # Closing a file would drop this process's locks on it.
                file.touch(mode=0o600)
        except OSError as error:
            raise Unavailable(error.strerror) from error
    database.run(upgrade)


def upgrade(connection: Connection, to: str = "head") -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(sa.text("SET LOCAL lock_timeout = 0"))
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise Unavailable("it was written by a later version of Rezzed")
    command.upgrade(config, to)
