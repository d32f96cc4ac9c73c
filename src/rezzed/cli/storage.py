"""Opening the database that a command was given."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from rezzed.cli.output import refuse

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
    from rezzed.store.migrate import prepare

    try:
        database = Database(url or default_url())
    except ValueError as error:
        refuse(str(error))
    try:
        if not create and database.file and not database.file.is_file():
            refuse(f"There is no database at {database.file}.")
        if migrate:
            prepare(database)
        yield database
    except Unavailable as error:
        refuse(f"Can’t use the database at {database.name}: {error}.")
    finally:
        database.close()
