from random import Random

import msgspec

from rezzed.bots.random_bot import RandomBot
from rezzed.server import limits, room
from rezzed.server.limits import Allowance
from rezzed.table import pacing
from rezzed.table.view import View, Viewer
from rezzed.testing import Corp, Runner, rezzed
from tests.table.props import BROKEN_LIBRARY

SPIN_DOCTOR = Corp(roots={"Server 1": [rezzed("Spin Doctor")]})


def test_the_others_see_who_is_here(sit):
    _, corp, runner, _ = sit()
    runner.socket.close()
    while (game := corp.receive()["game"])["runner"]["connected"]:
        pass
    assert (game["you"], game["spectators"]) == ("corp", 1)


def test_chat_reaches_everyone_as_written_and_is_kept(sit, client):
    id, corp, runner, spectator = sit()
    corp.send(type="say", text="<b>null</b>\n[credit] שלום 🎲")
    line = {"side": "corp", "name": "corp", "text": "<b>null</b> [credit] שלום 🎲", "after": 0}
    late = client()
    assert [each.next()["lines"] for each in (corp, runner, spectator)] == [[line]] * 3
    late.open(id).next()
    assert late.next()["lines"] == [line]


def test_chat_has_limits_on_length_and_rate(sit, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_LINES", (2, 0.0))
    _, corp, _, _ = sit()
    replies = []
    for text in ("x" * 501, " ", "one", "two", "three"):
        corp.send(type="say", text=text)
        replies.append(corp.next().get("message"))
    length, rate = (
        "A chat line has 1 to 500 characters.",
        "You are chatting too fast. Wait a moment.",
    )
    assert replies == [length, length, None, None, rate]


def test_socket_messages_are_rate_limited(sit, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_MESSAGES", (1, 0.0))
    _, corp, _, _ = sit()
    assert corp.answer("credit")["type"] == "update"
    assert corp.answer("credit")["message"] == "Too many messages. Wait a moment."


def test_spectators_are_limited(sit, client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SPECTATORS", 1)
    id, *_ = sit()
    assert "the limit" in client().open(id).next()["message"]


def test_an_allowance_fills_up_again(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    allowance = Allowance(2, 1.0)
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    now[0] = 60.0
    assert [allowance.take() for _ in range(3)] == [True, True, False]


def test_a_connection_that_stops_reading_is_dropped():
    connection = room.Connection(Viewer.SPECTATOR)
    for _ in range(limits.MAX_UNSENT):
        connection.send("{}")
    assert not connection.dropped.is_set()
    connection.send("{}")
    assert connection.dropped.is_set()


def test_conceding(sit):
    _, corp, runner, _ = sit()
    runner.send(type="concede")
    assert corp.next()["patch"]["result"] == {"winner": "corp", "ending": "concession"}
    corp.send(type="concede")
    assert corp.next()["message"] == "The game is over."


def test_a_beat_passes_by_itself(sit, monkeypatch):
    monkeypatch.setattr(pacing, "BEAT_SECONDS", 0.01)
    _, corp, runner, _ = sit(SPIN_DOCTOR, Runner(), turn="runner")
    runner.answer("run @1")
    assert runner.answer("continue")["patch"]["waiting"] == "corp"
    assert runner.next()["patch"]["prompt"]["topic"] == "access"
    corp.next()
    assert corp.next()["patch"]["prompt"]["beat"] == 0.01


def test_wait_stops_a_beats_clock(server, sit, monkeypatch):
    monkeypatch.setattr(pacing, "BEAT_SECONDS", 600)
    id, corp, runner, _ = sit(SPIN_DOCTOR, Runner(), turn="runner")
    runner.answer("run @1")
    runner.answer("continue")
    corp.next()
    corp.next()
    timer = server.room(id)._table_timer._handle
    corp.send(type="order", wait=True)
    assert corp.next()["patch"]["prompt"] == {"beat": None}
    assert timer.cancelled()


def test_a_bug_in_a_card_is_taken_back_without_naming_it(sit):
    _, corp, _, _ = sit(Corp(hand=["Faulty Memo"]), library=BROKEN_LIBRARY)
    assert corp.answer("play")["message"] == "That play hit a bug in Rezzed, so it was taken back."
    assert corp.answer("credit")["patch"]["corp"] == {"credits": 6, "clicks": 2}


def test_a_whole_game_against_the_bot(client, monkeypatch):
    monkeypatch.setattr(room, "BOT_SECONDS", 0)
    monkeypatch.setattr(limits, "SOCKET_MESSAGES", (10_000, 0.0))
    player, chooser = client(), RandomBot(Random(1))
    player.open(player.create("runner", "bot").json()["id"]).next()
    while "result" not in player.view:
        if "prompt" in player.view:
            answer = chooser.answer(msgspec.convert(player.view, View))
            player.socket.send(msgspec.json.encode(answer).decode())
        assert player.next()["type"] == "update"
    assert any(line.get("side") == "corp" and line.get("tone") == "action" for line in player.log)
