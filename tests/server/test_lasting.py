"""A game outlasts its sockets, its server and a failing database."""

import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from msgspec.structs import replace

from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import freeze
from rezzed.engine.terms import CORP
from rezzed.server import limits
from rezzed.server.connections import RENEW
from rezzed.server.games import play, room, rooms, timekeeper
from rezzed.store import steps, users
from rezzed.table import keeping
from rezzed.table.orders import Orders
from rezzed.table.table import Table
from rezzed.testing import Corp, Runner
from tests.live_server import LiveServer
from tests.server.client import Client

pytestmark = pytest.mark.on_both_databases
UNAVAILABLE = "The server can’t use its database, so nothing has changed. Try again soon."


def reconnect(id, *people):
    for each in people:
        each.open(id).until("sync")


def test_a_restart_in_the_middle_of_a_run_changes_nothing(server, sit):
    position = Corp(ice={"HQ": ["Palisade"]}), Runner(rig=["Cleaver"])
    id, corp, runner, _ = sit(*position, turn="runner")
    runner.answer("run @-1")
    corp.next()
    corp.send(type="order", ask_payment=True)
    corp.next()
    before = [(each.view, each.log) for each in (corp, runner)]
    server.restart()
    reconnect(id, corp, runner)
    assert [(each.view, each.log) for each in (corp, runner)] == before
    corp.answer("rez")
    assert "palisade" in str(runner.next())


def test_a_seat_is_the_persons_on_every_device_at_once(client):
    desk, phone = client("Kit"), client().log_in("Kit")
    id = desk.create().json()["id"]
    client().join(id)
    reconnect(id, desk, phone)
    assert phone.answer("keep") == desk.next()


def test_an_idle_game_leaves_memory_and_comes_back(server, client, monkeypatch):
    corp = client()
    id = corp.create().json()["id"]
    client().join(id)
    view = server.table(id).sync("corp").view
    monkeypatch.setattr(rooms, "IDLE_SECONDS", -1)
    server.call(server.site.rooms.tidy())
    assert server.room(id) is None
    reconnect(id, corp)
    assert server.table(id).sync("corp").view == view


def test_the_bot_moves_after_a_restart(server, client, monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 600)
    runner = client()
    id = runner.create("runner", "bot").json()["id"]
    server.restart()
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0)
    monkeypatch.setattr(timekeeper, "RETRY_SECONDS", 0.2)
    reconnect(id, runner)
    assert "prompt" in runner.view or "prompt" in runner.next()["patch"]


def test_my_games_shows_whose_move_it_is(server, client):
    corp, runner = client(), client()
    id = corp.create().json()["id"]
    runner.join(id)
    runner.open().receive()

    def standing():
        (game,) = runner.get("/me/games")["unfinished"]
        return game["you"], game["waiting"]

    assert standing() == ("runner", "corp")
    reconnect(id, corp)
    corp.answer("keep")
    assert runner.until("moved")["game"] == id
    server.restart()
    assert standing() == ("runner", "runner")


@contextmanager
def refusing_steps(database):
    """The database itself fails, part of the way through storing a step."""
    database.run(lambda sql: sql.exec_driver_sql("ALTER TABLE positions RENAME TO away"))
    yield
    database.run(lambda sql: sql.exec_driver_sql("ALTER TABLE away RENAME TO positions"))


def test_a_move_that_cannot_be_stored_is_not_made(server, sit):
    id, corp, runner, _ = sit(Corp(hand=["Hedge Fund"]))
    before = freeze(server.table(id).referee.game.state), server.rows()
    with refusing_steps(server.database):
        assert corp.answer("play")["message"] == UNAVAILABLE
        assert corp.answer("draw")["message"] == UNAVAILABLE
    assert (freeze(server.table(id).referee.game.state), server.rows()) == before
    for update in (corp.answer("credit"), runner.next()):
        assert update["patch"]["corp"] == {"credits": 6, "clicks": 2}
    log = corp.log
    server.restart()
    reconnect(id, corp)
    assert corp.log == log


def test_a_move_that_is_being_stored_is_made_though_its_socket_closes(server, sit, monkeypatch):
    id, corp, runner, _ = sit(Corp())
    is_storing, may_store = threading.Event(), threading.Event()
    writer, name = (server.database, "_execute") if server.database.file else (steps, "add")
    add = getattr(writer, name)

    def add_when_let(*arguments):
        is_storing.set()
        may_store.wait(10)
        add(*arguments)

    async def end_the_corps_socket():
        server.site.connections.end(server.room(id).game.people[CORP].id)

    monkeypatch.setattr(writer, name, add_when_let)
    corp.send(type="answer", prompt=corp.view["prompt"]["number"], picks=["credit"])
    assert is_storing.wait(10)
    server.call(end_the_corps_socket())
    assert corp.closing_code() == RENEW
    may_store.set()
    assert runner.until("update")["patch"]["corp"] == {"credits": 6, "clicks": 2}
    assert server.table(id).referee.game.corp.credits == 6


async def hurry_the_bot(room):
    room._timekeeper.stop()
    room._keep_time()


def test_a_bots_move_that_cannot_be_stored_is_tried_again(server, client, monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 600)
    monkeypatch.setattr(room, "RETRY_SECONDS", 0.05)
    runner = client()
    reconnect(id := runner.create("runner", "bot").json()["id"], runner)
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0)
    with refusing_steps(server.database):
        server.call(hurry_the_bot(server.room(id)))
        assert runner.until("error")["message"] == UNAVAILABLE
    assert runner.until("update")["patch"]["waiting"] == "runner"


def test_play_goes_on_once_a_lost_database_is_back(server, sit, request):
    _, corp, _, _ = sit()
    if file := server.database.file:
        with closing(sqlite3.connect(file)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert corp.answer("credit")["message"] == UNAVAILABLE
    else:
        (postgres := request.getfixturevalue("postgres")).stop()
        try:
            assert corp.answer("credit")["message"] == UNAVAILABLE
            assert corp.refusal("GET", "/me/games") == f"503 {UNAVAILABLE}"
        finally:
            postgres.start()
    assert corp.answer("credit")["patch"]["corp"] == {"credits": 6, "clicks": 2}


@pytest.mark.parametrize("timed", [True, False])
def test_only_a_timed_game_that_the_opponent_has_left_can_be_claimed(sit, monkeypatch, timed):
    id, corp, runner, _ = sit(terms={"timed": timed})
    claim = "POST", f"/games/{id}/claim"
    assert "has left" in corp.refusal(*claim)
    runner.socket.close()
    game = corp.until("presence", lambda told: "connected" not in told["game"]["runner"])["game"]
    assert ("claim_in" in game, "more seconds" in corp.refusal(*claim)) == (timed, timed)
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 0)
    if timed:
        corp.ok(*claim)
        assert corp.next()["patch"]["result"] == {"winner": "corp", "ending": "absence"}
    else:
        assert "Only a timed game" in corp.refusal(*claim)


def test_time_that_the_server_was_down_is_nobodys_absence(server, sit):
    id, corp, runner, _ = sit(terms={"timed": True})
    runner.socket.close()
    corp.until("presence", lambda told: "claim_in" in told["game"])
    server.room(id).audience._left_at["runner"] -= limits.CLAIM_SECONDS
    assert corp.get(f"/games/{id}")["claim_in"] == 0
    server.restart()
    assert "more seconds" in corp.refusal("POST", f"/games/{id}/claim")


@pytest.mark.parametrize(("seconds", "can_claim"), [(5, True), (100, False)])
def test_one_who_left_too_must_wait_afresh_but_not_after_a_reload(server, sit, seconds, can_claim):
    id, corp, runner, spectator = sit(terms={"timed": True})
    for each in (corp, runner):
        each.socket.close()
    spectator.until("presence", lambda told: "'connected'" not in str(told))
    left_at = server.room(id).audience._left_at
    left_at["runner"] -= limits.CLAIM_SECONDS
    left_at["corp"] -= seconds
    assert (corp.get(f"/games/{id}")["claim_in"] == 0) is can_claim
    assert (corp.open(id).receive()["game"]["claim_in"] == 0) is can_claim


def test_a_guest_who_logs_in_has_not_been_away(server, sit, client):
    client("Kit")
    id, corp, runner, _ = sit(terms={"timed": True})
    server.room(id).audience._left_at["runner"] -= limits.CLAIM_SECONDS
    runner.log_in("Kit")
    assert "more seconds" in corp.refusal("POST", f"/games/{id}/claim")


def test_a_log_in_while_the_game_loads_still_gets_the_seat(server, sit, client, monkeypatch):
    client("Kit")
    id, corp, runner, _ = sit(terms={"spectators": "open_hands", "delay_seconds": 0})
    server.restart()
    has_read, read = threading.Event(), play.read

    def slowly(connection, id):
        stored = read(connection, id)
        has_read.set()
        while not server.database.run(users.by_id, [runner_id])[runner_id].is_deleted:
            time.sleep(0.05)
        time.sleep(0.2)
        return stored

    runner_id = runner.id
    monkeypatch.setattr(play, "read", slowly)
    with ThreadPoolExecutor() as thread:
        thread.submit(corp.get, f"/games/{id}")
        assert has_read.wait(30)
        runner.log_in("Kit")
    assert runner.get(f"/games/{id}")["you"] == "runner"


def test_an_order_that_meets_a_bug_is_taken_back_and_no_order_stops_a_load(
    server, sit, monkeypatch
):
    id, corp, runner, _ = sit(Corp(ice={"HQ": ["Palisade"]}), Runner(), turn="runner")
    runner.answer("run @-1")
    corp.next()
    (ice,) = next(each["ice"] for each in corp.view["servers"] if each["id"] == -1)
    monkeypatch.setattr(Referee, "answer", raising_on_rez(Referee.answer))
    corp.send(type="secret", card=ice, order="rez", on=True)
    corp.until("filed")
    table = server.table(id)
    assert table.setting.orders["corp"] == Orders()

    card = table.setting.screens["corp"].card(game := table.referee.game, ice)
    orders = {**table.setting.orders, CORP: Orders().with_secret(game, CORP, card, "rez", True)}
    loaded = Table(table.referee, table.kind, replace(table.setting, orders=orders))
    assert loaded.view("corp").prompt is not None


def raising_on_rez(answer):
    return lambda referee, given: 1 / 0 if "rez #" in str(given) else answer(referee, given)


def test_a_game_that_cannot_be_loaded_is_kept_and_traps_nobody(server, sit, monkeypatch):
    id, corp, runner, _ = sit()
    server.restart()
    with monkeypatch.context() as upgrade:
        upgrade.setattr(keeping, "thaw", lambda _: 1 / 0)
        assert "stored, but can’t be loaded" in corp.refusal("GET", f"/games/{id}")
        runner.ok("POST", "/me/delete", {})
    assert "claim_in" in corp.get(f"/games/{id}")


def test_of_two_servers_that_race_the_loser_catches_up_and_judges_again(server, sit, monkeypatch):
    id, corp, _, _ = sit()
    second = LiveServer(monkeypatch, server.database_url)
    twin = Client(second.url)
    try:
        twin.http.cookies = corp.http.cookies
        reconnect(id, twin)
        corp.answer("credit")
        twin.answer("draw")
        assert twin.view == corp.view
        assert twin.next()["message"] == "That answer is for a different prompt."
        assert twin.answer("credit")["patch"]["corp"]["credits"] == 7
        assert len(server.database.run(steps.history, id)[1]) == 3
    finally:
        twin.close()
        second.stop()
