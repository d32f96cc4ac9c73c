"""What the Runner is sent, and when, by a real room on a simulated clock."""

import asyncio
import json
import selectors

import pytest

from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.engine.terms import CORP, RUNNER
from rezzed.server.connections import Connection, Visitor
from rezzed.server.games import inbox
from rezzed.server.site import Site
from rezzed.store import users
from rezzed.store.database import Database
from rezzed.store.games import Game, Seat, Terms
from rezzed.store.migrate import prepare
from rezzed.table.messages import Answer, Go, Order, Quote
from rezzed.table.table import Table
from rezzed.table.view import Kind, Viewer
from rezzed.testing import Corp, Runner, rezzed
from tests.tables import table_at


class SimulatedLoop(asyncio.SelectorEventLoop):
    """Instead of sleeping, it moves its clock on."""

    def __init__(self):
        loop, self._now = self, 0.0

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "nothing is ever going to happen"
                loop._now += timeout
                return []

        super().__init__(Selector())

    def time(self):
        return self._now

    def run_in_executor(self, _, work):
        done = self.create_future()
        done.set_result(work())
        return done


async def corp_passes(room, after):
    """`after` seconds into each of its prompts; with None, never."""
    connection = Connection(Visitor("", room.game.people[CORP]))
    async with room.attended_by(connection, admitted=False):
        while await connection.next_to_send():
            prompt = room.play.table.view(Viewer.CORP).prompt
            if prompt and after is not None:
                await asyncio.sleep(after)
                await inbox.receive(room, connection, Order(wait=False))
                await inbox.receive(
                    room, connection, Answer(prompt.number, ["pass"] * prompt.least)
                )


async def runner_runs(room):
    """By a plan. Returns each frame with its time, up to the first choice of what to access."""
    connection, heard = Connection(Visitor("", room.game.people[RUNNER])), []
    async with room.attended_by(connection, admitted=False):
        assert json.loads(await connection.next_to_send())["type"] == "presence"
        await inbox.receive(room, connection, Quote(1, 1))
        await inbox.receive(room, connection, Go(1))
        while '"candidate"' not in (frame := await connection.next_to_send()):
            heard.append((round(asyncio.get_running_loop().time(), 6), json.loads(frame)))
    return heard


@pytest.fixture
def database(database_url):
    prepare(opened := Database(database_url))
    yield opened
    opened.close()


def heard_by_the_runner(monkeypatch, database, kind, hidden, after):
    ice, root, upgrade, held = hidden
    corp = Corp(
        ice={"Server 1": [ice, rezzed("Galahad"), ice]},
        roots={"Server 1": [root, upgrade]},
        hand=[held],
    )
    table = table_at(corp, Runner(rig=["Cleaver"]), turn="runner", kind=kind)
    monkeypatch.setattr(Table, "deal", lambda *_: table)

    async def play():
        seats = {
            side: Seat(database.run(users.create, side.word), deck)
            for side, deck in ((CORP, STARTER_CORP), (RUNNER, STARTER_RUNNER))
        }
        room = await Site(database, "").rooms.open(Game(terms=Terms(kind=Kind(kind)), seats=seats))
        passing = asyncio.create_task(corp_passes(room, after))
        await asyncio.sleep(0)
        heard = await runner_runs(room)
        assert not passing.done()
        return heard

    with asyncio.Runner(loop_factory=SimulatedLoop) as runner:
        return runner.run(play())


DEAR = ("Archer", "Offworld Office", "Manegarm Skunkworks", "Hedge Fund")
CHEAP = ("Tithe", "Urtica Cipher", "Anoetic Void", "Merlin")


@pytest.mark.parametrize("after", [5.9, None])
def test_at_a_sealed_table_neither_cards_nor_thinking_show(monkeypatch, database, after):
    hasty = heard_by_the_runner(monkeypatch, database, "sealed", DEAR, 0.1)
    assert heard_by_the_runner(monkeypatch, database, "sealed", CHEAP, after) == hasty
    assert hasty[-1][0] > 6 + 15 + 6  # Two approaches, and the question of what to reveal.


def test_at_any_other_the_thinking_does_show_but_not_the_cards(monkeypatch, database):
    hasty = heard_by_the_runner(monkeypatch, database, "strict", DEAR, 0.1)
    slow = heard_by_the_runner(monkeypatch, database, "strict", CHEAP, 5.9)
    assert [frame for _, frame in slow] == [frame for _, frame in hasty]
    assert [time for time, _ in slow] != [time for time, _ in hasty]
