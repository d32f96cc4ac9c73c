"""`rezzed copy`"""

from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from rezzed.cli.output import JsonFlag, print_json, refuse
from rezzed.cli.storage import DatabaseUrl, opened


def copy(
    to: Annotated[str, typer.Argument(metavar="URL", help="An empty database.")],
    database_url: DatabaseUrl = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy the whole site to another database, as from SQLite to PostgreSQL."""
    from rezzed.store import copying
    from rezzed.store.database import Conflict, Unavailable

    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    with opened(database_url, create=False) as source, opened(to) as target, progress:
        task = progress.add_task("Copying", total=None)

        def show(done: int, total: int) -> None:
            progress.update(task, completed=done, total=total)

        try:
            rows = copying.copy(source, target, show)
        except Conflict:
            refuse(f"{target.name} isn’t empty, so nothing was copied.")
        except Unavailable as error:
            refuse(f"Nothing was copied: {error}.")
    if as_json:
        print_json({"rows": rows})
    else:
        typer.echo(f"Copied {sum(rows.values()):,} rows from {source.name} to {target.name}.")
