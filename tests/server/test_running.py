"""The health check, the metrics, the log, and stopping."""

import asyncio
import json
import logging
import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest

from bench.services import Node
from rezzed.decks import catalog
from rezzed.server import garbage, huge_pages, logs
from rezzed.server.games.turnstile import Turnstile
from rezzed.testing import Corp
from tests.server.client import Client
from tests.table.props import BROKEN_LIBRARY


@pytest.mark.on_both_databases
def test_the_health_check_notices_a_lost_database(server, client, request):
    def health():
        reply = client().http.get(f"{server.url}/healthz")
        return reply.status_code, reply.json()

    assert health() == (200, {"status": "ok"})
    if file := server.database.file:
        moved = file.rename(file.with_name("moved"))
        lost, _ = health(), moved.rename(file)
    else:
        (postgres := request.getfixturevalue("postgres")).stop()
        lost, _ = health(), postgres.start()
    assert lost == (503, {"status": "no database"})
    assert health() == (200, {"status": "ok"})


def test_a_server_is_measured_in_private_and_stops_gracefully(database_url):
    with Node(database_url) as node:
        corp, runner = Client(node.url), Client(node.url)
        runner.join(id := corp.create().json()["id"])
        corp.open(id).until("sync")
        corp.answer("keep")
        figures = node.metrics()
        names = ("rezzed_games", "rezzed_sockets", "rezzed_move_seconds_count", "rezzed_peers")
        assert [figures[name] for name in names] == [1, 1, 1, 0]
        assert httpx.get(f"{node.url}/metrics", trust_env=False).status_code == 404

        node.process.terminate()
        assert corp.closing_code() == 1012  # “Service restart”.
        node.process.wait(30)
        assert "Traceback" not in node.output and '"error"' not in node.output
        node.start()
        assert runner.open(id).until("sync")["view"]["prompt"]["topic"] == "mulligan"
        for each in (corp, runner):
            each.close()


def test_a_card_that_raises_is_not_named_in_the_log(sit, monkeypatch, caplog):
    monkeypatch.setattr(catalog, "LIBRARY", BROKEN_LIBRARY)
    monkeypatch.setattr(catalog.SHIPPED, "library", BROKEN_LIBRARY)
    id, corp, _, _ = sit(Corp(hand=["Faulty Memo"]), library=BROKEN_LIBRARY)
    corp.answer("play")
    corp.until("filed")
    (line,) = (json.loads(logs.JsonLines().format(each)) for each in caplog.records)
    assert line | {"at": ""} == {
        "at": "",
        "level": "error",
        "from": "rezzed.server.games.room",
        "message": "The rules raised",
        "game": id[:5],
    }


def test_an_errors_own_words_stay_out_of_the_log(caplog):
    password = "hunter2"
    try:
        raise KeyError(password)
    except KeyError:
        logging.getLogger("rezzed").exception("It raised\nwith %s in hand", password)
    line = logs.JsonLines().format(caplog.records[0])
    assert password not in line
    assert (json.loads(line)["error"], len(json.loads(line)["frames"])) == ("KeyError", 1)


def test_cycles_are_collected_once_memory_grows_for_no_reason(monkeypatch):
    readings = iter([(1, 100), (10, 1000), (10, 1400), (10, 1600), (10, 1700)])
    now, collected_at = [0, 100], []

    async def tick(_):
        if (reading := next(readings, None)) is None:
            raise asyncio.CancelledError
        now[:] = reading

    monkeypatch.setattr(garbage, "asyncio", SimpleNamespace(sleep=tick))
    monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: now[1]))
    collector = SimpleNamespace(collect=lambda: collected_at.append(now[1]), unfreeze=lambda: None)
    monkeypatch.setattr(garbage, "gc", collector)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(garbage.collect_as_memory_grows(lambda: now[0]))
    assert collected_at == [1600]


_LEAVES_A_CYCLE = """
import asyncio, gc, weakref
from rezzed.server import garbage

class Knot:
    def __init__(self):
        self.me = self

async def main():
    garbage.take_over()
    garbage._CHECK_SECONDS = garbage._GROWTH = 0
    before = weakref.ref(Knot())
    with garbage.leaving_none():
        during = weakref.ref(Knot())
    gc.collect(0)
    print(before() is None, during() is None)
    collecting = asyncio.create_task(garbage.collect_as_memory_grows(int))
    for _ in range(3):
        await asyncio.sleep(0)
    print(during() is None)

asyncio.run(main())
"""


def test_a_cycle_that_an_answer_leaves_waits_for_a_full_collection():
    ran = subprocess.run([sys.executable, "-c", _LEAVES_A_CYCLE], capture_output=True, text=True)
    assert ran.stdout.split() == ["True", "False", "True"], ran.stderr


def test_huge_pages_are_asked_for_only_for_the_heap():
    maps = """\
1000-2000 r-xp 00000000 fe:00 41 /usr/bin/python3
2000-3000 rw-p 00001000 fe:00 41 /usr/bin/python3
3000-a000 rw-p 00000000 00:00 0  [heap]
a000-b000 ---p 00000000 00:00 0
b000-f000 rw-p 00000000 00:00 0
f000-10000 rw-s 00000000 fe:00 42 /var/lib/my games/rezzed.sqlite-shm
10000-11000 rw-p 00000000 00:00 0  [stack]
"""
    assert list(huge_pages.heap(maps)) == [(0x3000, 0xA000), (0xB000, 0xF000)]


def test_moves_that_arrive_together_begin_in_order_with_other_work_between():
    done = []

    async def move(turnstile, name):
        await turnstile.wait()
        done.append(name)
        asyncio.get_running_loop().call_soon(done.append, f"{name} sent")

    async def burst():
        turnstile = Turnstile()
        await asyncio.gather(*(move(turnstile, name) for name in "abc"))

    asyncio.run(burst())
    assert done == ["a", "a sent", "b", "b sent", "c", "c sent"]
