"""One game, with its people on different nodes."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from threading import Barrier
from types import SimpleNamespace

import pytest

from bench.services import wait_until
from rezzed.bots.random_bot import RandomBot
from rezzed.server import limits
from rezzed.server.games import clocks, timekeeper
from rezzed.store import steps
from rezzed.table import keeping
from rezzed.testing import Corp, Runner, rezzed

pytestmark = pytest.mark.slow


def until(person, holds):
    while not holds(person.view):
        person.receive()


def agrees_with(twin, id, person):
    """What they have built from updates is what the other node tells them afresh."""
    twin.open(id).until("sync")
    while person.number < twin.number:
        person.receive()
    twin.socket.close()
    return (person.number, person.view, person.log) == (twin.number, twin.view, twin.log)


def near(client, person):
    (twin := client()).http.cookies = person.http.cookies
    return twin


def at_once(*acts):
    barrier = Barrier(len(acts))
    with ThreadPoolExecutor(len(acts)) as threads:
        return list(threads.map(lambda act: (barrier.wait(), act())[1], acts))


def test_a_whole_game(server, client, far):
    server.fix_shuffles(bytes(32))
    corp, runner, bot = client(), far(), RandomBot(Random(0))
    runner.join(id := corp.create().json()["id"])
    for each in (corp, runner):
        each.open(id).until("sync")
    seat = corp
    while "result" not in seat.view:
        if prompt := seat.view.get("prompt"):
            seat.answer_as(bot)
            until(seat, lambda view: view.get("prompt") != prompt)
        else:
            seat = corp if seat is runner else runner
            until(seat, lambda view: "prompt" in view or "result" in view)
    for each in (corp, runner):
        until(each, lambda view: "result" in view)
    assert agrees_with(far(corp), id, corp)
    assert agrees_with(near(client, runner), id, runner)


def has(person, side, credits):
    until(person, lambda view: view[side]["credits"] == credits)


def taking_a_credit(corp):
    return partial(corp.send, type="answer", prompt=corp.view["prompt"]["number"], picks=["credit"])


def test_both_players_move_at_once(nodes, sit_apart, client, far):
    id, corp, runner = sit_apart(Corp(clicks=40))
    for credits in range(6, 36):
        correcting = partial(runner.send, type="command", text=f"/credit {credits}")
        at_once(taking_a_credit(corp), correcting)
        has(corp, "runner", credits)
        if corp.view["corp"]["credits"] < credits:  # The correction came first, and asked afresh.
            assert corp.until("error")["message"] == "That answer is for a different prompt."
            corp.answer("credit")
        has(runner, "corp", credits)
    assert corp.view["corp"]["clicks"] == 10
    assert agrees_with(far(corp), id, corp)
    assert agrees_with(near(client, runner), id, runner)
    races = (node.site.metrics.races.collect()[0].samples[0].value for node in nodes)
    assert sum(races) > 0


def test_one_prompt_answered_on_two_nodes_at_once_is_answered_once(server, sit_apart, far):
    id, corp, _ = sit_apart(Corp(clicks=25))
    (twin := far(corp)).open(id).until("sync")
    for credits in range(6, 26):
        at_once(taking_a_credit(corp), taking_a_credit(twin))
        for each in (corp, twin):
            has(each, "corp", credits)
    assert corp.view == twin.view
    given = keeping.answers(server.database.look(steps.history, id)[1])
    assert sum(each.answer.picks == ("credit",) for each in given) == 20


def test_a_runs_plan_is_carried_out(sit_apart):
    ice = {"HQ": [rezzed("Palisade"), rezzed("Palisade")]}
    _, corp, runner = sit_apart(Corp(ice=ice), Runner(rig=["Cleaver"]), "runner")
    hq = next(each["id"] for each in runner.view["servers"] if each["name"] == "HQ")
    runner.send(type="quote", prompt=runner.view["prompt"]["number"], server=hq)
    until(runner, lambda view: "route" in view)
    runner.send(type="go", route=runner.view["route"]["number"])
    for each in (corp, runner):
        until(each, lambda view: view["runner"]["credits"] == 3 and "run" not in view)
    assert "plan" not in runner.view


def test_an_undo_reaches_the_other_node(sit_apart):
    _, corp, runner = sit_apart()
    corp.answer("credit")
    until(runner, lambda view: view["corp"]["credits"] == 6)
    corp.send(type="command", text="/undo")
    until(runner, lambda view: view["corp"]["credits"] == 5)
    assert "undoes" in str(runner.log[-1])


def test_play_goes_on_without_redis(sit_apart, redis):
    _, corp, runner = sit_apart()
    redis.stop()
    corp.answer("credit")
    until(runner, lambda view: view["corp"]["credits"] == 6)
    wait_until(lambda: corp.http.get(f"{corp.url}/healthz").json().get("redis") == "lost")
    assert corp.http.get(f"{corp.url}/healthz").status_code == 200


def test_a_player_on_another_node_is_present_until_it_stops(nodes, sit_apart, monkeypatch):
    id, corp, _ = sit_apart(terms={"timed": True})
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 0)
    assert corp.refusal("POST", f"/games/{id}/claim").startswith("409")
    nodes[1].stop()
    corp.until("presence", lambda told: "connected" not in told["game"]["runner"])
    corp.ok("POST", f"/games/{id}/claim")
    assert corp.next()["patch"]["result"] == {"winner": "corp", "ending": "absence"}


def test_clocks_run_and_pause_for_both(sit_apart, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clocks, "time", SimpleNamespace(monotonic=lambda: now[0]))
    id, corp, runner = sit_apart(terms={"player_minutes": 10})
    for _ in range(3):
        now[0] += 10
        corp.answer("credit")
    runner.until("presence", lambda told: told["game"]["clocks"]["running"] == "runner")
    now[0] += 5
    for each in (runner, corp):
        each.ok("PUT", f"/games/{id}/pause", {"on": True})
    runner.until("presence", lambda told: told["game"]["clocks"].get("paused"))
    now[0] += 100
    for each in (corp, runner):
        told = each.get(f"/games/{id}")["clocks"]
        assert (told["corp"], told["runner"]) == (570, 595)


def test_a_bot_that_both_nodes_run_moves_once(server, client, far, monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0.05)
    runner, watcher = client(), far()
    id = runner.create("runner", "bot", bot="easy").json()["id"]
    for each in (runner, watcher):
        each.open(id).until("sync")
    until(runner, lambda view: "prompt" in view)
    runner.answer("keep")
    for each in (runner, watcher):
        until(each, lambda view: view["active"] == "runner")
    assert agrees_with(far(runner), id, runner)
    assert sum(line.get("tone") == "action" for line in watcher.log) == 3


def test_a_game_with_a_bot_goes_on_at_another_node(nodes, client, far, monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 600)
    id = (runner := client()).create("runner", "bot", bot="easy").json()["id"]
    nodes[0].stop()
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0)
    (moved := far(runner)).open(id).until("sync")
    until(moved, lambda view: "prompt" in view)
    assert moved.view["prompt"]["topic"] == "mulligan"


def test_two_offers_of_a_rematch_make_one_game(sit_apart):
    id, corp, runner = sit_apart()
    corp.concede()
    ask = "POST", f"/games/{id}/rematch"
    one, other = at_once(lambda: corp.ok(*ask), lambda: runner.ok(*ask))
    assert one["id"] == other["id"]
    assert [game["id"] for game in corp.get("/me/games")["unfinished"]] == [one["id"]]
