"""The usual size beside ten times that. Run `python -m bench.scale --help`."""

import asyncio
import time
from collections.abc import Awaitable, Iterator
from contextlib import AsyncExitStack, closing, suppress
from itertools import count, islice
from random import Random
from statistics import median

import httpx
import typer
from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection

from bench import load, players, scripts
from bench.scripts import Script, Staged
from bench.services import Node
from rezzed.benchmark import play
from rezzed.benchmark.memory import new_game
from rezzed.bots.random_bot import kind_of
from rezzed.cards import LIBRARY
from rezzed.cli.output import print_json
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.engine.referee import Referee
from rezzed.engine.setup import KEY_BYTES, new_state
from rezzed.engine.terms import CORP, Side
from rezzed.server import hosting
from rezzed.store import users
from rezzed.store.database import Connection, Database
from rezzed.table import sight
from rezzed.table.messages import Concede
from rezzed.table.table import Table

Figures = dict[str, float]
_MOVES = 100
app = typer.Typer(add_completion=False)


async def _ms(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return round(1000 * (time.perf_counter() - began), 1)


async def _until(socket: ClientConnection, type: str, number: int = 0) -> int:
    """Returns the size of that message."""
    async for data in socket:
        if (heard := players.hear(data)).type == type and heard.number >= number:
            return len(data)
    raise ConnectionError


async def _open_and_play(url: str, game: Staged) -> Figures:
    began = time.perf_counter()
    async with players.dial(url, f"/games/{game.id}", game.cookies[CORP]) as socket:
        size, took = await _until(socket, "sync"), time.perf_counter() - began
    async with players.seated(url, [game]) as (match,):
        await match.play(0, moves=_MOVES)
    return {
        "load_ms": round(1000 * took, 1),
        "sync_kb": round(size / 1000),
        "answer_ms": round(1000 * median(match.seconds), 1),
    }


def _long_games(turns: int) -> Iterator[Script]:
    """With large decks, no winning score, and no installing past a late board's 25 cards."""

    def moves(table: Table, bot: play.SensibleBot) -> Iterator[play.Move]:
        while (decision := table.referee.decision) and play.rounds(table) < turns / 2 + 15:
            view = table.view(sight.VIEWER[decision.seat])
            if view.prompt and len(table.referee.game.installed()) >= 25:
                rest = [each for each in view.prompt.choices if kind_of(each) != "install"]
                view = replace(view, prompt=replace(view.prompt, choices=rest))
            yield decision.seat, bot.answer(view)

    corp, runner = (
        replace(deck, cards={id: 8 * copies for id, copies in deck.cards.items()}).lineup()
        for deck in (STARTER_CORP, STARTER_RUNNER)
    )
    for seed in count():
        table = Table(Referee(new_state(corp, runner, seed.to_bytes(KEY_BYTES), 999), LIBRARY))
        script = scripts.record(table, moves(table, play.SensibleBot(Random(seed))))
        if table.referee.decision:
            yield script


@app.command()
def turns() -> None:
    """One game, at its 20th turn and its 200th."""
    script = next(_long_games(200))
    rounds = [progress.turn for progress, _, _ in script.stored]
    with load.new_database() as (url, database), Node(url) as node:
        games = {n: database.run(scripts.stage, script, rounds.index(n // 2)) for n in (2, 20, 200)}
        figures = {n: asyncio.run(_open_and_play(node.url, game)) for n, game in games.items()}
    print_json({n: figures[n] for n in (20, 200)})  # The first only warms the server.


async def _watch(url: str, game: Staged, crowd: int) -> Figures:
    async with players.seated(url, [game]) as (match,), AsyncExitStack() as stack:
        sockets: list[ClientConnection] = []

        async def arrive() -> None:
            socket = await stack.enter_async_context(players.dial(url, f"/games/{game.id}"))
            await _until(socket, "sync")
            sockets.append(socket)

        arriving, waits = await _ms(asyncio.gather(*(arrive() for _ in range(crowd)))), []
        for _ in range(_MOVES):
            seen = (_until(socket, "update") for socket in sockets)
            with suppress(TimeoutError):  # Spectators saw nothing of that move.
                heard = asyncio.wait_for(asyncio.gather(*seen), 1)
                waits.append(await _ms(asyncio.gather(match.play(0, moves=1), heard)))
    return {"all_arrive_ms": arriving, "answer_to_the_last_ms": median(waits)}


@app.command()
def spectators() -> None:
    """One game, with 20 spectators and with 200."""
    with load.new_database() as (url, database), Node(url) as node:
        games = zip((2, 20, 200), load.under_way(database, 3, _MOVES), strict=True)
        figures = {n: asyncio.run(_watch(node.url, game, n)) for n, game in games}
    print_json({n: figures[n] for n in (20, 200)})


async def _crowd(node: Node, games: list[Staged], readers: int) -> Figures:
    heard, cpu = 0, "process_cpu_seconds_total"

    async def read(socket: ClientConnection) -> None:
        nonlocal heard
        async for data in socket:
            heard += len(data)

    async with players.seated(node.url, games) as matches, AsyncExitStack() as stack:
        for _ in range(readers):
            socket = await stack.enter_async_context(players.dial(node.url, ""))
            stack.callback(asyncio.create_task(read(socket)).cancel)
        random, heard, before = Random(0), 0, node.metrics()[cpu]
        playing = (match.play(3, random.uniform(0, 3), 10) for match in matches)
        seconds = await _ms(asyncio.gather(*playing)) / 1000
        cores = (node.metrics()[cpu] - before) / seconds
        return {"kb_a_second": round(heard / seconds / 1000), "server_cores": round(cores, 2)}


@app.command()
def lobby() -> None:
    """100 people in the lobby and as many in games, and then 1,000 of each."""
    hosting.allow_many_sockets()
    figures = {}
    for people in (100, 1000):
        with load.new_database() as (url, database), Node(url) as node:
            games = load.under_way(database, people // 2, 10)
            figures[people] = asyncio.run(_crowd(node, games, people))
    print_json(figures)


def _store_finished(connection: Connection, script: Script, games: int) -> None:
    """Between two new people."""
    people = {side: users.create(connection, side.word) for side in Side}
    for _ in range(games):
        game = new_game()
        game.seats.update({s: replace(seat, user=people[s]) for s, seat in game.seats.items()})
        scripts.store(connection, game, script, len(script.moves))


def _fetch_ms(http: httpx.Client, path: str) -> float:
    def once() -> float:
        began = time.perf_counter()
        http.get(f"/api/v1/{path}").raise_for_status()
        return 1000 * (time.perf_counter() - began)

    return round(median(once() for _ in range(21)), 1)


def _visit(url: str, database: Database) -> Figures:
    warm_up, game = load.under_way(database, 2, _MOVES)
    began = time.perf_counter()
    with Node(url) as node:
        figures = {"start_ms": float(round(1000 * (time.perf_counter() - began)))}
        cookies = {"rezzed": game.cookies[CORP]}
        with closing(httpx.Client(base_url=node.url, cookies=cookies, trust_env=False)) as http:
            figures |= {f"{p}_ms": _fetch_ms(http, p) for p in ("games", "me/games", "me/record")}
        asyncio.run(_open_and_play(node.url, warm_up))
        return figures | asyncio.run(_open_and_play(node.url, game))


@app.command()
def stored() -> None:
    """A site with 10,000 finished games, and with 100,000. They are short: it writes 2 GB."""
    table = play.deal(0)
    script = scripts.record(table, [*islice(play.moves(table, 0), 1), (CORP, Concede())])
    figures, held = {}, 0
    with load.new_database() as (url, database):
        for games in (10_000, 100_000):
            for _ in range(held, games, 100):
                database.run(_store_finished, script, 100)
            held, figures[games] = games, _visit(url, database)
    print_json(figures)


if __name__ == "__main__":
    app()
