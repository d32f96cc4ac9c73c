"""Opening the database that a command was given."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from rezzed.cli.output import refuse
from rezzed.decks.catalog import SHIPPED, Catalog

if TYPE_CHECKING:
    from rezzed.store.database import Database

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="REZZED_DATABASE",
        metavar="URL",
        help="postgresql://user:password@host/name or sqlite:///path. "
        "By default, SQLite in REZZED_DATA or your data folder.",
    ),
]


@contextmanager
def opened(url: str | None, *, create: bool = True, migrate: bool = True) -> Iterator["Database"]:
    # Imported here, so that other commands don't wait for SQLAlchemy to load.
    from rezzed.store.database import Database, Unavailable, default_url

    try:
        database = Database(url or default_url())
    except ValueError as error:
        refuse(str(error))
    try:
        if not create and database.file and not database.file.is_file():
            refuse(f"There is no database at {database.file}.")
        if migrate:
            from rezzed.store.migrate import prepare

            prepare(database)
        yield database
    except Unavailable as error:
        refuse(f"Can’t use the database at {database.name}: {error}.")
    finally:
        database.close()


def catalog_in(url: str | None) -> Catalog:
    """With what the database has from a sync. It is neither created nor migrated."""
    from rezzed.store import syncs

    with opened(url, migrate=False) as database:
        if database.file and not database.file.is_file():
            return refuse(f"There is no database at {database.file}.") if url else SHIPPED
        return database.look(syncs.catalog_if_any)
