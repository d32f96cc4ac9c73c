"""`rezzed repro`"""

import traceback
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from rezzed.cli.output import JsonFlag, print_json, refuse
from rezzed.cli.storage import DatabaseUrl, opened
from rezzed.decks.catalog import library_with
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import thaw
from rezzed.table.faults import FORMAT, Bundle, headline
from rezzed.table.table import Table


def _read(source: str, database_url: str | None) -> Bundle:
    from rezzed.store import bugs

    if Path(source).is_file():
        data = Path(source).read_bytes()
    else:
        with opened(database_url, create=False) as database:
            found = database.run(bugs.bundle, source)
        data = found[1] if found else refuse(f"{source!r} is neither a file nor a report’s id.")
    try:
        bundle = msgspec.json.decode(data, type=Bundle)
        thaw(bundle.snapshot)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        refuse(f"That isn’t a bundle that this version can read: {error}.")
    return bundle if bundle.format <= FORMAT else refuse("That bundle is from a later version.")


def repro(
    source: Annotated[str, typer.Argument(help="A bundle’s file, or an error report’s id.")],
    database_url: DatabaseUrl = None,
    as_json: JsonFlag = False,
) -> None:
    """Replay an error report. Exits 1 if the rules raise."""
    bundle, error, asks = _read(source, database_url), None, None
    try:
        referee = Referee.restore(bundle.snapshot, bundle.answers, library_with(bundle.by_hand))
        if decision := referee.decision:
            asks = f"The {decision.seat.word} is asked: {decision.prompt}"
            _ = decision.offered
        Table(referee)  # Making its views may be what raises.
    except Exception as raised:
        error, asks = headline(raised), None
        traceback.print_exception(raised)
    if as_json:
        print_json({"error": error, "reported": bundle.error, "decision": asks})
    elif error is None:
        typer.echo(f"Nothing raises. {asks or 'The game is over.'}")
    if not as_json and bundle.error not in (None, error):
        typer.echo(f"Rezzed {bundle.version} raised {bundle.error}")
    raise typer.Exit(0 if error is None else 1)
