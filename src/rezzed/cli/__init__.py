"""The `rezzed` command."""

import typer

from rezzed.cli import cards, selfplay, serve

app = typer.Typer(
    help="Netrunner in the browser, with every rule enforced.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(selfplay.selfplay)
app.add_typer(cards.app, name="cards")


def main() -> None:
    app()
