import pytest

from rezzed.server import limits
from rezzed.server.games import clocks

pytestmark = pytest.mark.on_both_databases
TERMS = {"round_minutes": 40, "player_minutes": 10, "timed": True}


@pytest.fixture
def time(monkeypatch):
    class Time:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(clocks, "time", stopped := Time())
    return stopped


def left(person, id):
    told = person.get(f"/games/{id}")["clocks"]
    return told["round"], told["corp"], told["runner"]


def test_a_players_clock_runs_while_the_game_waits_for_them(server, time, sit):
    id, corp, runner, spectator = sit(terms=TERMS)
    for _ in range(3):
        time.now += 10
        corp.answer("credit")
    assert spectator.until("presence", lambda told: told["game"]["clocks"]["running"] == "runner")
    time.now += 5
    assert left(runner, id) == (2365, 570, 595)

    server.restart()
    time.now += 1000
    assert left(runner, id) == (2370, 570, 600)  # As they were at the last move.


def test_a_proposal_does_not_run_the_opponents_clock(time, sit):
    id, corp, _, _ = sit(terms=TERMS)
    corp.send(type="command", text="/tag 1")
    assert "proposal" in corp.next()["patch"]
    time.now += 100
    assert left(corp, id) == (2300, 500, 600)


def test_a_pause_takes_both_and_either_can_end_it(time, sit, monkeypatch):
    id, corp, runner, _ = sit(terms=TERMS)
    path = f"/games/{id}/pause"
    for asker in (corp, corp, runner):
        time.now += 10
        asker.ok("PUT", path, {"on": True})
    time.now += 10_000
    assert left(corp, id) == (2370, 570, 600)
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 0)
    runner.socket.close()
    corp.until("presence", lambda told: "connected" not in told["game"]["runner"])
    assert corp.refusal("POST", f"/games/{id}/claim").startswith("409")
    runner.ok("PUT", path, {"on": False})
    time.now += 10
    assert left(corp, id) == (2360, 560, 600)


def test_a_player_who_is_out_of_time_can_be_claimed_against(time, sit):
    id, corp, runner, _ = sit(terms=TERMS)
    claim = "POST", f"/games/{id}/claim"
    time.now += 599
    assert runner.refusal(*claim).startswith("409")
    time.now += 1
    assert corp.refusal(*claim).startswith("409")
    runner.ok(*claim)
    assert corp.next()["patch"]["result"] == {"winner": "runner", "ending": "time"}


def test_a_game_has_no_clock_unless_it_asks(sit):
    id, corp, _, _ = sit()
    assert "clocks" not in corp.get(f"/games/{id}")
    assert "No clock" in corp.refusal("PUT", f"/games/{id}/pause", {"on": True})
