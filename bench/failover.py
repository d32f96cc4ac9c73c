"""How soon games go on after their node is killed. Run `python -m bench.failover --help`."""

import asyncio
import time
from contextlib import closing
from random import Random
from statistics import median
from typing import Annotated

import typer

from bench import load, players, scripts
from bench.scripts import Staged
from bench.services import Cluster, cluster
from rezzed.cli.output import print_json
from rezzed.server import hosting
from rezzed.store.database import Database

_MOVES, _KILLED_AFTER = 20, 5


async def measure(site: Cluster, games: list[Staged], every: float) -> dict[str, float]:
    random = Random(0)
    async with players.seated(site.nginx.url, games) as matches:
        playing = asyncio.gather(
            *(m.play(every, random.uniform(0, every), _MOVES) for m in matches)
        )
        await asyncio.sleep(_KILLED_AFTER * every)
        killed_at = time.perf_counter()
        await asyncio.to_thread(site.nodes[0].stop)
        await playing
    waits = []
    for match in matches:
        if drops := [at for player in match.players.values() for at in player.dropped_at]:
            waits.append(min(at for at in match.moved_at if at > max(drops)) - killed_at)
    return {
        "games_on_that_node": len(waits),
        "median_seconds": round(median(waits), 2),
        "longest_seconds": round(max(waits), 2),
    }


def main(
    games: Annotated[int, typer.Option(min=20, max=3000)] = 50,
    every: Annotated[float, typer.Option(min=0.2, max=10, help="Seconds between moves.")] = 1,
) -> None:
    """Kill one of three nodes, and time each of its games to its next move."""
    hosting.allow_many_sockets()
    with cluster(3) as site, closing(Database(site.database)) as database:
        staged = load.under_way(database, games, _MOVES)
        figures = asyncio.run(measure(site, staged, every))
        assert all(database.look(scripts.is_stored_as_played, g, g.made + _MOVES) for g in staged)
    print_json(figures)


if __name__ == "__main__":
    typer.run(main)
