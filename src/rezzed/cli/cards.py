"""`rezzed cards`"""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID
from rich.table import Table
from rich.text import Text

from rezzed.cli.output import JsonFlag, print_json, refuse
from rezzed.cli.storage import DatabaseUrl, catalog_in, opened
from rezzed.decks.card_info import describe_all
from rezzed.netrunnerdb import Failed

app = typer.Typer(help="The cards that Rezzed knows.", no_args_is_help=True)


@app.command("list")
def list_cards(database_url: DatabaseUrl = None, as_json: JsonFlag = False) -> None:
    """List every card, with its summary."""
    cards = describe_all(catalog_in(database_url))
    if as_json:
        print_json(cards)
        return
    automated = sum(card.automated for card in cards)
    table = Table("Title", "Type", "Summary", caption=f"{len(cards)} cards, {automated} automated")
    for card in cards:
        table.add_row(Text(card.title), card.card_type_id.replace("_", " "), Text(card.summary))
    Console().print(table)


@app.command()
def sync(
    source: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FOLDER", help="A folder that holds v2/, in place of the API."
        ),
    ] = None,
    database_url: DatabaseUrl = None,
    as_json: JsonFlag = False,
) -> None:
    """Fetch official text, rulings, art, new cards and ban lists from NetrunnerDB."""
    from rezzed.store import syncing

    console = Console(stderr=True)
    bars = Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    tasks: dict[str, TaskID] = {}

    def show(what: str, done: int, total: int | None) -> None:
        if what not in tasks:
            tasks[what] = bars.add_task(what.capitalize(), total=total)
            if not console.is_terminal and not as_json:
                typer.echo(f"Reading {what}…", err=True)
        bars.update(tasks[what], completed=done, total=total)

    with opened(database_url) as database:
        try:
            with bars:
                report = syncing.sync(database, source, show)
        except Failed as failure:
            refuse(f"{failure} Nothing has changed.")
    if as_json:
        print_json(report)
        return
    for note in report.notes:
        typer.echo(note, err=True)
    typer.echo(f"Rezzed now has {report.cards:,} cards, and {report.new:,} of them are new.")
