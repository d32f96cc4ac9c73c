"""`rezzed cards`"""

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rezzed.cli.output import JsonFlag, print_json
from rezzed.decks.catalog import catalog

app = typer.Typer(help="The cards that Rezzed knows.", no_args_is_help=True)


@app.command("list")
def list_cards(as_json: JsonFlag = False) -> None:
    """List every card, with its summary."""
    cards = catalog()
    if as_json:
        print_json(cards)
        return
    automated = sum(card.automated for card in cards)
    table = Table("Title", "Type", "Summary", caption=f"{len(cards)} cards, {automated} automated")
    for card in cards:
        table.add_row(Text(card.title), card.card_type_id.replace("_", " "), Text(card.summary))
    Console().print(table)
