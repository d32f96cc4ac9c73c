"""`rezzed selfplay`"""

from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from rezzed.bots.selfplay import BOTS, Plan, Report, play_many
from rezzed.cli.deck import complaints, read_file
from rezzed.cli.output import JsonFlag, print_json, refuse
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.decks.catalog import SHIPPED
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import problems
from rezzed.decks.random_deck import random_deck
from rezzed.engine.terms import CORP, RUNNER, Side

DeckFile = Annotated[Path | None, typer.Option(help="A decklist; the starter deck by default.")]
BotName = Annotated[str, typer.Option(help=f"One of: {', '.join(BOTS)}.")]


def selfplay(
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")],
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")],
    format: Annotated[
        Format | None, typer.Option(help="Use new random legal decks for each game.")
    ] = None,
    corp: DeckFile = None,
    runner: DeckFile = None,
    corp_bot: BotName = "random",
    runner_bot: BotName = "random",
    verify: Annotated[
        bool, typer.Option("--verify", help="Check snapshots, answers and secrecy along the way.")
    ] = False,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="How many processes to use.")] = 1,
    as_json: JsonFlag = False,
) -> None:
    """Play whole games between bots. Exits 1 if any game has an error."""
    if format is not None and (corp or runner):
        refuse("--format makes its own decks, so it can’t go with --corp or --runner.")
    for bot in (corp_bot, runner_bot):
        if bot not in BOTS:
            refuse(f"There is no bot called {bot!r}. Choose from: {', '.join(BOTS)}.")
    if format is not None:
        _check_playable(format)
    plan = Plan(
        seed=seed,
        format=format,
        corp=_read(corp, CORP) if corp else STARTER_CORP,
        runner=_read(runner, RUNNER) if runner else STARTER_RUNNER,
        corp_bot=corp_bot,
        runner_bot=runner_bot,
        verify=verify,
    )
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        report = play_many(plan, games, jobs, lambda: progress.advance(task))
    (print_json if as_json else _describe)(report)
    raise typer.Exit(1 if report.errors else 0)


def _check_playable(format: Format) -> None:
    try:
        for side in Side:
            random_deck(side, format, Random(0))
    except ValueError as error:
        refuse(str(error))


def _read(path: Path, side: Side) -> Deck:
    reading = read_file(str(path), SHIPPED)  # Bots play only automated cards.
    if (deck := reading.deck) is None:
        refuse(complaints(str(path), reading))
    if (its := SHIPPED.side(deck.identity)) is not side:
        refuse(f"{path} is a {its.word} deck.")
    if found := problems(deck):
        refuse("\n".join(f"{path}: {problem.message}" for problem in found))
    return deck


def _describe(report: Report) -> None:
    for failure in report.failures:
        typer.echo(failure, err=True)
    typer.echo(
        f"{report.finished} of {report.games} games finished, with {report.errors} errors.\n"
        f"The Corp won {report.corp_wins} and the Runner {report.runner_wins}.\n"
        f"{report.decisions:,} decisions in {report.cpu_seconds:.1f} CPU seconds, "
        f"using {len(report.cards_used)} different cards.\n"
        f"Digest: {report.digest}"
    )
