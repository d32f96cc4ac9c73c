"""`rezzed bench`"""

from functools import partial
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from rezzed.cli.output import JsonFlag, print_json

_STARTER, _LATE, _HELD = 20, 12, 200


def bench(
    scale: Annotated[
        float, typer.Option(min=0.05, max=100, help="Times the usual number of games.")
    ] = 1,
    as_json: JsonFlag = False,
) -> None:
    """Measure how fast games are answered, and how much memory they take."""
    from rezzed.benchmark import answers, memory
    from rezzed.server import garbage

    garbage.take_over()
    games = [max(round(scale * each), 1) for each in (_STARTER, _LATE, _HELD)]
    console = Console(stderr=True)
    # It is drawn only between games, so that it takes no time from an answer.
    with Progress(
        console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as progress:
        names = ("Starter decks", "Late boards", "Memory")
        tasks = [progress.add_task(name, total=n) for name, n in zip(names, games, strict=True)]
        ticks = [partial(progress.update, task, advance=1, refresh=True) for task in tasks]
        starter, late = answers.starter(games[0], ticks[0]), answers.late(games[1], ticks[1])
        kb = memory.kb_per_game(games[2], ticks[2])
    if as_json:
        print_json({"starter": starter, "late": late, "kb_per_game": kb})
        return
    for name, each in zip(names, (starter, late), strict=False):
        typer.echo(
            f"{name}: an answer takes {each.p50_ms} ms (median) or {each.p99_ms} ms (p99), "
            f"and a round {each.round_ms} ms. An update has {each.update_bytes:.0f} bytes (median)."
        )
    typer.echo(f"A live game holds {kb} KB.")
