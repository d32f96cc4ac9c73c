"""`rezzed deck`"""

import sys
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from rezzed.cli.output import JsonFlag, print_json, refuse
from rezzed.cli.storage import DatabaseUrl, catalog_in
from rezzed.decks.catalog import Catalog
from rezzed.decks.check import DeckCheck, check
from rezzed.decks.formats import Format
from rezzed.decks.lists import reading
from rezzed.decks.lists.reading import Reading
from rezzed.engine.wording import counted, listed
from rezzed.netrunnerdb import Failed

app = typer.Typer(help="Decklists.", no_args_is_help=True)


def read_file(source: str, catalog: Catalog) -> Reading:
    """A file, "-" for standard input, or a NetrunnerDB address. A file may hold an address."""
    from rezzed.netrunnerdb import decklists

    try:
        text: str | None = source
        if not decklists.is_address(source) or Path(source).is_file():
            with (
                nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file
            ):
                data = file.read(reading.MAX_BYTES + 1)
            if len(data) > reading.MAX_BYTES:
                return Reading.failed(reading.TOO_LONG)
            text = reading.decode(data)
        if text is None:
            return Reading.failed(reading.NOT_TEXT)
        if decklists.is_address(text):
            text = decklists.fetch(text, catalog)
    except OSError as error:
        return Reading.failed(f"{error.strerror}.")
    except Failed as failure:
        return Reading.failed(str(failure))
    return reading.read(text, catalog)


def complaints(source: str, found: Reading) -> str:
    return "\n".join(f"{source}{f':{e.line}' if e.line else ''}: {e.message}" for e in found.errors)


@app.command("check")
def check_deck(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A decklist, - for standard input, or a NetrunnerDB address."
        ),
    ],
    format: Format = Format.CASUAL,
    on: Annotated[
        str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="By default, today.")
    ] = None,
    database_url: DatabaseUrl = None,
    as_json: JsonFlag = False,
) -> None:
    """Read a decklist and judge it. Exits 0 if it is legal, 1 if not, and 2 if it can't be read."""
    try:
        day = None if on is None else date.fromisoformat(on)
    except ValueError:
        refuse(f"--date must be a day, as YYYY-MM-DD, not {on!r}.")
    catalog = catalog_in(database_url)
    found = read_file(source, catalog)
    verdict = check(found, format, catalog, day)
    if as_json:
        print_json(verdict)
    elif not found.errors:
        _describe(verdict, format, catalog)
    if found.errors:
        typer.echo(complaints(source, found), err=True)
        if catalog.sync is None and any(each.line for each in found.errors):
            typer.echo("For cards newer than this release, run: rezzed cards sync", err=True)
    raise typer.Exit(2 if found.errors else 0 if verdict.legal else 1)


def _describe(verdict: DeckCheck, format: Format, catalog: Catalog) -> None:
    assert verdict.identity and verdict.tally
    tally, limit = verdict.tally, verdict.tally.influence_limit
    numbers = [
        counted(tally.size, "card"),
        f"{sum(tally.influence.values())}{'' if limit is None else f' of {limit}'} influence",
        *([counted(tally.agenda_points, "agenda point")] if tally.agenda_points_needed else []),
    ]
    typer.echo(f"{catalog.printed(verdict.identity).title}: {listed(numbers)}.")
    typer.echo(f"{'Legal' if verdict.legal else 'Not legal'} in {format.word}.")
    for problem in verdict.problems:
        typer.echo(f"- {problem.message}")
    if verdict.by_hand:
        typer.echo(
            f"Played by hand: {listed(catalog.printed(id).title for id in verdict.by_hand)}."
        )
