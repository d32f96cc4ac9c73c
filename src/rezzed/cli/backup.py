"""`rezzed backup`"""

from pathlib import Path
from typing import Annotated

import typer

from rezzed.cli.output import JsonFlag, print_json, refuse
from rezzed.cli.storage import DatabaseUrl, opened


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make. It must not exist yet.")],
    database_url: DatabaseUrl = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy a SQLite database, safely even while the server runs."""
    from rezzed.store import backup
    from rezzed.store.database import Unavailable

    with opened(database_url, create=False, migrate=False) as database:
        if database.file is None:
            refuse("This copies SQLite only. For PostgreSQL, use pg_dump.")
        if file.exists():
            refuse(f"{file} exists already.")
        try:
            backup.copy(database.file, file.absolute())
        except Unavailable as error:
            refuse(f"Can’t copy {database.file} to {file}: {error}.")
    if as_json:
        print_json({"file": str(file.absolute()), "bytes": file.stat().st_size})
    else:
        typer.echo(f"Copied {database.file} to {file}.")
