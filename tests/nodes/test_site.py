"""The lobby, chat, admins and limits, across nodes."""

import pytest

from bench.services import wait_until
from rezzed.server import limits
from rezzed.server.connections import TURNED_AWAY
from rezzed.server.rates import Rate
from tests.server.test_lobby import seek

pytestmark = pytest.mark.slow


def titles(listing):
    return [game["terms"]["title"] for game in listing["games"]]


def test_the_lobby_has_every_nodes_games_and_people(nodes, client, far):
    host, reader = client(), far().guest().open()
    host.open(host.create(title="Over here").json()["id"])
    reader.until("listing", lambda told: (titles(told), told["online"]) == (["Over here"], 2))
    nodes[0].stop()
    last = reader.until("listing", lambda told: told["online"] == 1)
    assert titles(last) == []


def test_a_player_is_told_that_it_is_their_move(sit_apart, far):
    id, corp, runner = sit_apart()
    (lobby := far(runner)).open().until("listing")
    for _ in range(3):
        corp.answer("credit")
    assert lobby.until("moved")["game"] == id


def test_quick_match(client, far):
    first, second = client().guest().open(), far().guest().open()
    assert seek(first, side="corp")["on"]
    second.send(type="seek", format="casual")
    id = second.until("matched")["game"]
    assert first.until("matched")["game"] == id
    assert (first.get(f"/games/{id}")["you"], second.get(f"/games/{id}")["you"]) == (
        "corp",
        "runner",
    )


def test_chat_and_its_deletion(admin, client, far):
    (reader := far().open()).until("listing")
    said = client().guest().ok("POST", "/chat/general", {"text": "Hello"})
    assert reader.until("chat")["lines"] == [said]
    admin.ok("DELETE", f"/admin/chat/{said['id']}")
    assert reader.until("deleted")["line"] == said["id"]


def test_chat_in_a_game(sit_apart):
    id, corp, runner = sit_apart()
    said = corp.ok("POST", f"/games/{id}/chat", {"text": "Good luck"})
    assert runner.until("chat")["lines"] == [said]


def test_a_broadcast_and_a_stop_to_new_games_reach_even_a_later_node(nodes, admin, far):
    (reader := far().open()).until("listing")
    admin.ok("POST", "/admin/broadcast", {"text": "Back soon"})
    admin.ok("PUT", "/admin/new-games", {"on": False})
    assert reader.until("notice")["text"] == "Back soon"
    reader.until("listing", lambda told: not told["new_games"])
    nodes[1].restart()
    wait_until(lambda: nodes[1].site.peers.rolls)
    assert far().open().until("notice")["text"] == "Back soon"
    assert far().create().status_code == 503


@pytest.mark.parametrize("redis_is_away", [False, True])
def test_a_ban_closes_their_sockets(admin, far, redis, redis_is_away):
    (pest := far().guest().open()).until("listing")
    if redis_is_away:
        redis.stop()
    admin.ok("PUT", f"/admin/people/{pest.id}/sanctions/ban", {"reason": "Spam"})
    assert pest.refusal("GET", "/me/games") == "403 You are banned. Reason: Spam"
    if redis_is_away:
        redis.start()
    assert pest.closing_code() == TURNED_AWAY


def test_a_limit_is_for_all_nodes_together(client, far, redis, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_LINES", Rate(4, 1e-6, "Too fast."))
    there = far(here := client().guest())

    def say(person):
        return person.http.post("/chat/general", json={"text": "Hello"}).status_code

    assert [say(each) for each in (here, there) * 3] == [201] * 4 + [429] * 2
    redis.stop()
    assert [say(here) for _ in range(5)] == [201] * 4 + [429]
