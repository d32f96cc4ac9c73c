"""Many games at once on one server, over real sockets. Run `python -m bench.load --help`."""

import asyncio
import gc
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bench import players, scripts
from bench.scripts import Staged
from bench.services import Node
from rezzed.cli.output import print_json
from rezzed.server import hosting
from rezzed.store.database import Database
from rezzed.store.migrate import prepare

_DIFFERENT = 40


@contextmanager
def new_database() -> Iterator[tuple[str, Database]]:
    with TemporaryDirectory(prefix="rezzed-") as folder:
        url = f"sqlite:///{Path(folder, 'rezzed.sqlite')}"
        with closing(Database(url)) as database:
            prepare(database)
            yield url, database


def under_way(database: Database, games: int, moves: int) -> list[Staged]:
    """Each at a random point from which it has that many moves to go."""
    random, long_enough = Random(0), (s for s in scripts.whole_games() if len(s.moves) >= moves)
    return [
        database.run(scripts.stage, script, random.randint(0, len(script.moves) - moves))
        for script in islice(cycle(islice(long_enough, _DIFFERENT)), games)
    ]


def milliseconds(seconds: Sequence[float]) -> dict[str, float]:
    points = quantiles(seconds, n=100, method="inclusive")
    found = {"p50_ms": points[49], "p99_ms": points[98], "longest_ms": max(seconds)}
    return {name: round(1000 * each, 1) for name, each in found.items()}


async def measure(node: Node, games: list[Staged], moves: int, every: float) -> dict[str, float]:
    random, empty, dialled = Random(0), node.metrics(), time.perf_counter()
    async with players.seated(node.url, games) as matches:
        seating = time.perf_counter() - dialled
        gc.collect()
        gc.disable()  # Its pauses would count as the server's.
        before, began, own = node.metrics(), time.perf_counter(), time.process_time()
        await asyncio.gather(*(m.play(every, random.uniform(0, every), moves) for m in matches))
        took, own, after = time.perf_counter() - began, time.process_time() - own, node.metrics()
        gc.enable()
    memory, cpu = "process_resident_memory_bytes", "process_cpu_seconds_total"
    return milliseconds([each for match in matches for each in match.seconds]) | {
        "answers_a_second": round(len(games) * moves / took, 1),
        "setbacks": sum(player.setbacks for m in matches for player in m.players.values()),
        "seconds_to_seat_all": round(seating, 1),
        "server_cores": round((after[cpu] - before[cpu]) / took, 2),
        "generator_cores": round(own / took, 2),
        "server_mb_empty": round(empty[memory] / 1e6),
        "server_mb": round(after[memory] / 1e6),
    }


def main(
    games: Annotated[int, typer.Option(min=1, max=5000)] = 1000,
    moves: Annotated[int, typer.Option(min=3, max=200, help="In each game.")] = 100,
    every: Annotated[float, typer.Option(min=0, max=10, help="Seconds between them.")] = 3,
) -> None:
    """Start a server on a new SQLite database, and play games on it."""
    hosting.allow_many_sockets()
    with new_database() as (url, database):
        staged = under_way(database, games, moves)
        with Node(url) as node:
            figures = asyncio.run(measure(node, staged, moves, every))
        assert all(database.look(scripts.is_stored_as_played, g, g.made + moves) for g in staged)
    print_json(figures)


if __name__ == "__main__":
    typer.run(main)
