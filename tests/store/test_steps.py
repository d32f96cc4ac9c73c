"""Steps of many games that are stored together."""

import asyncio
from contextlib import closing
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from rezzed.engine.terms import RUNNER
from rezzed.store import games, steps
from rezzed.store.database import Conflict, Database
from rezzed.store.games import Clocks, Game, Progress, Status, Terms
from rezzed.store.migrate import prepare
from rezzed.store.scribe import Scribe
from rezzed.table.keeping import Position, Step

pytestmark = pytest.mark.on_both_databases
FIRST = Step(b"", b"", b"")


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        prepare(database)
        yield database


def begin(connection, count):
    saved = [games.save(connection, Game(terms=Terms())) for _ in range(count)]
    begun = [replace(game, progress=Progress(Status.LIVE, 1)) for game in saved]
    for game in begun:
        steps.begin(connection, steps.Taken(game, FIRST, Position(b"dealt", b"")), b"", None)
    return begun


def second_step(game, n):
    moved_at = datetime(2026, 5, 1, 12, 0, n % 60, n, UTC)
    progress = Progress(Status.LIVE, 2, n, RUNNER if n % 2 else None, moved_at=moved_at)
    game = replace(game, progress=progress, clocks=Clocks(corp=n) if n % 5 else None)
    snapshot = b"snapshot %d" % n if n % 3 else None
    return steps.Taken(
        game, Step(b"a%d" % n, b"l%d" % n, b"f%d" % n), Position(snapshot, b"%d" % n)
    )


def stored(connection, game):
    history = steps.history(connection, game.id)[1]
    return games.get(connection, game.id), history, steps.position(connection, game.id)


def by_add(database, taken):
    database.run(steps.add, taken)


def by_the_scribe(database, taken):
    async def store_all():
        await asyncio.gather(*map(Scribe(database).store, taken))

    asyncio.run(store_all())


@pytest.mark.parametrize("store", [by_add, by_the_scribe])
def test_each_game_gets_its_own_step(database, store):
    taken = [second_step(game, n) for n, game in enumerate(database.run(begin, 70))]
    store(database, taken)
    for game, step, to in taken:
        position = Position(to.snapshot or b"dealt", to.since)
        assert database.look(stored, game) == (game, [FIRST, step], position)


@pytest.mark.parametrize("store", [by_add, by_the_scribe])
def test_a_step_whose_number_is_taken_changes_nothing(database, store):
    (game,) = database.run(begin, 1)
    store(database, [second_step(game, 1)])
    before = database.look(stored, game)
    with pytest.raises(Conflict):
        store(database, [second_step(game, 2)])
    assert database.look(stored, game) == before


def test_a_stale_step_or_a_waiter_that_gives_up_holds_back_no_other(database):
    *others, saved_since = begun = database.run(begin, 4)
    database.run(games.save, saved_since)

    async def store_all():
        scribe = Scribe(database)
        tasks = [asyncio.create_task(scribe.store(second_step(game, 1))) for game in begun]
        await asyncio.sleep(0)
        tasks[1].cancel()
        return await asyncio.wait_for(asyncio.gather(*tasks, return_exceptions=True), 10)

    outcomes = [type(each) for each in asyncio.run(store_all())]
    assert outcomes == [type(None), asyncio.CancelledError, type(None), Conflict]
    assert len(database.look(stored, saved_since)[1]) == 1
    assert [len(database.look(stored, game)[1]) for game in others] == [2, 2, 2]
