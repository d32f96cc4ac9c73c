from random import Random

from rezzed.bots.random_bot import RandomBot
from rezzed.server import limits
from rezzed.server.games import room, timekeeper
from rezzed.server.rates import Rate
from rezzed.table import pacing
from rezzed.testing import Corp, Runner, rezzed

SPIN_DOCTOR = Corp(roots={"Server 1": [rezzed("Spin Doctor")]})


def test_the_others_see_who_is_here(sit):
    _, corp, runner, _ = sit()
    runner.socket.close()
    while (game := corp.receive()["game"])["runner"].get("connected"):
        pass
    assert (game["you"], game["watching"]) == ("corp", 1)


def test_what_only_one_player_saw_does_not_change_when_the_game_last_moved(sit):
    id, corp, runner, _ = sit(
        Corp(ice={"HQ": ["Palisade"]}), turn="runner", terms={"kind": "sealed"}
    )

    def told():
        return runner.get(f"/games/{id}"), runner.get("/me/games")

    at_first = told()
    runner.answer("run @-1")
    corp.next()
    before = told()
    assert corp.answer("pass")["patch"]["held"] is True
    assert at_first != before == told()


def test_orders_cannot_use_up_the_opponents_answers(sit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STEPS", 2)
    _, corp, runner, _ = sit()
    for wanted in (True, False):
        runner.send(type="order", ask_payment=wanted)
    assert "only answers" in runner.until("error")["message"]
    assert [corp.answer("credit")["type"] for _ in range(3)] == ["update", "update", "error"]
    corp.concede()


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
    timer = server.room(id)._timekeeper._pause._handle
    corp.send(type="order", wait=True)
    assert corp.next()["patch"]["prompt"] == {"beat": None}
    assert timer.cancelled()


def test_a_whole_game_against_the_bot(client, monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0)
    monkeypatch.setattr(limits, "SOCKET_MESSAGES", Rate(10_000, 0, ""))
    player, chooser = client(), RandomBot(Random(1))
    player.open(player.create("runner", "bot").json()["id"]).next()
    while "result" not in player.view:
        if "prompt" in player.view:
            player.answer_as(chooser)
        assert player.next()["type"] == "update"
    assert any(line.get("side") == "corp" and line.get("tone") == "action" for line in player.log)


def test_a_crowd_of_spectators_is_counted_and_not_announced_one_by_one(sit, client, monkeypatch):
    monkeypatch.setattr(room, "_HEADCOUNT_SECONDS", 3600)
    id, corp, _, _ = sit()
    for watching in range(2, 22):
        assert client().open(id).until("presence")["game"]["watching"] == watching
    corp.send(type="concede")
    counts = []
    while (message := corp.receive())["type"] != "update":
        counts += [message["game"].get("watching", 0)]
    assert max(counts) == room.CROWD - 3


def test_the_players_hear_how_large_a_crowd_has_become(sit, client):
    id, corp, _, _ = sit()
    for _ in range(room.CROWD):
        client().open(id).until("sync")
    assert corp.until("presence", lambda told: told["game"].get("watching") == room.CROWD + 1)
