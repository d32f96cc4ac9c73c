"""Spectators who see hands are kept behind the game, and a finished game can be charted."""

from datetime import timedelta

import pytest

from rezzed.server.games import delay
from rezzed.store.schema import now, steps
from rezzed.testing import Corp, Runner, card


@pytest.fixture
def streamed(server, client):
    """Its spectators are 600 seconds behind."""
    server.stage(Corp(hand=["Tithe"], deck=["Ping", "Enigma"]), Runner(hand=["Cleaver"]))
    corp, runner = client(), client()
    id = corp.create(spectators="open_hands", delay_seconds=600).json()["id"]
    runner.join(id)
    corp.open(id).until("sync")
    return id, corp


def age(server, first):
    """So many of its steps become old enough to be shown."""
    old = steps.update().where(steps.c.number <= first).values(at=now() - timedelta(seconds=601))
    server.database.run(lambda connection: connection.execute(old))


def heard_so_far(id, player, spectator):
    """A line of chat marks the end."""
    player.ok("POST", f"/games/{id}/chat", {"text": "Marker"})
    heard = [spectator.receive()]
    while "Marker" not in str(heard[-1]):
        heard.append(spectator.receive())
    return heard


def test_nothing_of_the_table_is_sent_before_the_delay_is_over(streamed, client):
    id, corp = streamed
    spectator = client().open(id)
    assert spectator.until("presence")["game"]["terms"]["delay_seconds"] == 600
    corp.answer("draw")
    assert {each["type"] for each in heard_so_far(id, corp, spectator)} <= {"presence", "chat"}


@pytest.mark.parametrize("restarts", [False, True])
def test_a_late_arrival_sees_the_game_as_it_was(server, streamed, client, restarts):
    id, corp = streamed
    corp.answer("credit")
    corp.answer("draw")
    age(server, 2)
    if restarts:
        server.restart()
    late = client().open(id)
    view = late.until("sync")["view"]
    assert (view["corp"]["credits"], view["corp"]["hand_count"]) == (6, 1)
    assert [f"'{each}'" in str(view) for each in ("tithe", "cleaver", "ping")] == [
        True,
        True,
        False,
    ]
    assert "gains" in str(late.log)
    assert "draws" not in str(late.log)


def test_steps_follow_in_order_and_end_at_the_open_view(server, client, monkeypatch):
    monkeypatch.setattr(delay, "_LOOK_SECONDS", 0.05)
    server.stage(Corp(hand=["Tithe"], deck=["Ping", "Enigma"]), Runner(hand=["Cleaver"]))
    corp, runner, early = client(), client(), client()
    id = corp.create(spectators="open_hands", delay_seconds=1).json()["id"]
    early.open(id)
    runner.join(id)
    corp.open(id).until("sync")
    number = early.until("sync")["number"]
    corp.answer("credit")
    corp.answer("draw")
    assert [early.next()["number"] for _ in range(2)] == [number + 1, number + 2]
    assert (early.view["corp"]["credits"], len(early.view["corp"]["hand"])) == (6, 2)
    assert "'ping'" in str(early.view)


def test_a_spectator_who_sits_down_is_sent_no_open_view(server, client, monkeypatch):
    monkeypatch.setattr(delay, "_LOOK_SECONDS", 0.05)
    server.stage(Corp(hand=["Tithe"]), Runner())
    corp, runner, other = client(), client().guest(), client()
    id = corp.create(spectators="open_hands", delay_seconds=1).json()["id"]
    runner.open(id).until("presence")
    other.open(id)
    runner.join(id)
    other.until("sync")
    assert "tithe" in str(other.view)
    assert "tithe" not in str(heard_so_far(id, corp, runner))


@pytest.mark.parametrize(("spectators", "seconds"), [("open_hands", 120), ("allowed", 0)])
def test_only_hands_are_delayed_and_they_are_by_default(client, spectators, seconds):
    assert client().create(spectators=spectators).json()["terms"]["delay_seconds"] == seconds


def test_a_delay_has_a_limit(client):
    assert client().create(spectators="open_hands", delay_seconds=1801).status_code == 400


def test_a_finished_game_gives_credits_and_points_by_turn(sit):
    agenda = card("Offworld Office", advancement=4)
    id, corp, runner, spectator = sit(Corp(roots={"Server 1": [agenda]}, deck=["Ping"]), Runner())
    corp.answer("score")
    for _ in range(3):
        corp.answer("credit")
    while "prompt" not in runner.view:
        runner.next()
    runner.answer("credit")
    runner.concede()
    turns = spectator.get(f"/games/{id}/turns")
    assert [(each["active"], each["corp"], each["runner"]) for each in turns] == [
        ("corp", {"credits": 15, "points": 2}, {"credits": 5, "points": 0}),
        ("runner", {"credits": 15, "points": 2}, {"credits": 6, "points": 0}),
    ]


def test_a_turns_last_action_counts_in_that_turn_for_both_sides(sit):
    position = Corp(hand=["Closed Accounts"], clicks=1), Runner(credits=9, tags=1)
    id, corp, runner, _ = sit(*position)
    corp.answer("play")
    runner.concede()
    assert [each["runner"]["credits"] for each in corp.get(f"/games/{id}/turns")] == [0, 0]
