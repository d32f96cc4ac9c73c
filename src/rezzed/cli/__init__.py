"""The `rezzed` command."""

import typer

from rezzed.server import garbage

with garbage.loading():
    from rezzed.cli import backup, bench, cards, copy, deck, repro, selfplay, serve, user

app = typer.Typer(
    help="Netrunner in the browser, with every rule enforced.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(selfplay.selfplay)
app.command()(bench.bench)
app.command()(backup.backup)
app.command()(copy.copy)
app.command()(repro.repro)
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")
app.add_typer(user.app, name="user")


def main() -> None:
    app()
