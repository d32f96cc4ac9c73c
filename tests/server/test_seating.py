"""The waiting room, spectators and rematches."""

from datetime import timedelta

import pytest

from rezzed.server import limits
from rezzed.store import games
from rezzed.store.schema import now
from rezzed.testing import Corp, Runner

pytestmark = pytest.mark.on_both_databases


@pytest.fixture
def waiting(client):
    host, guest = client(), client()
    id = host.create(deck=None).json()["id"]
    guest.join(id, deck=None)
    return f"/games/{id}", host, guest


def test_the_game_begins_once_both_have_a_legal_deck(waiting):
    path, host, guest = waiting
    guest.open(path.rpartition("/")[2]).receive()
    host.ok("PUT", f"{path}/deck", {"built_in": "starter_corp"})
    seat = guest.until("presence")["game"]["corp"]
    assert (seat["ready"], "identity" in seat, "deck" in seat) == (True, False, False)
    illegal = {"text": "The Catalyst\n4 Sure Gamble"}
    assert "4 copies of Sure Gamble" in guest.refusal("PUT", f"{path}/deck", illegal)

    host.ok("DELETE", f"{path}/deck")
    assert guest.ok("PUT", f"{path}/deck", {"built_in": "starter_runner"})["status"] == "waiting"
    assert host.ok("PUT", f"{path}/deck", {"built_in": "boosted_corp"})["status"] == "live"
    assert guest.next()["view"]["waiting"] == "corp"
    assert host.refusal("DELETE", f"{path}/deck") == "409 The game has begun."
    assert host.refusal("DELETE", f"{path}/seats/corp") == "409 The game has begun."


def test_sides_are_swapped_when_both_ask(waiting):
    path, host, guest = waiting
    host.ok("PUT", f"{path}/deck", {"built_in": "starter_corp"})
    guest.ok("PUT", f"{path}/swap", {"on": True})
    assert host.get(path)["you"] == "corp"
    host.ok("PUT", f"{path}/swap", {"on": True})
    game = host.get(path)
    assert (game["you"], guest.get(path)["you"]) == ("runner", "corp")
    assert "ready" not in game["corp"] | game["runner"]


def test_leaving_and_being_removed(waiting, client):
    path, host, guest = waiting
    guest.open(path.rpartition("/")[2]).receive()
    assert "Only the host" in guest.refusal("DELETE", f"{path}/seats/corp")
    host.ok("DELETE", f"{path}/seats/runner")
    assert "removed you" in guest.next()["message"]
    assert "removed you" in guest.refusal("POST", f"{path}/join", {})
    (guest := client().guest()).ok("POST", f"{path}/join", {})
    host.ok("DELETE", f"{path}/seats/corp")
    assert guest.get(path)["runner"]["host"] is True
    guest.ok("DELETE", f"{path}/seats/runner")
    assert host.refusal("GET", path) == "404 There is no such game."


def test_only_games_that_never_began_are_tidied_away(server, client, waiting):
    client().create(opponent="bot")
    later = now() + timedelta(days=limits.UNBEGUN_DAYS)
    found = server.database.run(games.never_begun, later, 10)
    assert [f"/games/{game.id}" for game in found] == [waiting[0]]


def test_a_rematch_swaps_sides_and_keeps_the_terms_and_the_seat(client):
    corp, runner = client(), client()
    first = corp.create(title="Again", kind="strict", password="secret").json()
    runner.join(id := first["id"], password="secret")
    assert corp.refusal("POST", f"/games/{id}/rematch") == "409 The game isn’t over."
    runner.open(id).concede()

    second = corp.ok("POST", f"/games/{id}/rematch")
    assert (second["you"], second["terms"], second["locked"]) == ("runner", first["terms"], True)
    runner.until("presence", lambda told: told["game"].get("rematch") == second["id"])
    assert client().join(second["id"], "corp", password="secret").status_code == 403
    assert [game["id"] for game in runner.get("/me/games")["offered"]] == [second["id"]]
    joined = runner.ok("POST", f"/games/{id}/rematch")
    assert (joined["id"], joined["you"]) == (second["id"], "corp")
    runner.ok("PUT", f"/me/blocks/{corp.id}")
    assert "isn’t available" in corp.refusal("POST", f"/games/{id}/rematch")


@pytest.mark.parametrize(("spectators", "sees"), [("allowed", False), ("open_hands", True)])
def test_a_spectator_joins_mid_game_and_sees_hands_only_if_allowed(sit, client, spectators, sees):
    position = Corp(hand=["Tithe"], deck=["Ping"]), Runner(hand=["Cleaver"], deck=["Unity"])
    id, corp, *_ = sit(*position, terms={"spectators": spectators, "delay_seconds": 0})
    corp.answer("credit")
    late = client().open(id)
    assert late.next()["view"]["corp"]["credits"] == 6
    shown = [f"'{card}'" in str(late.view) for card in ("tithe", "cleaver", "ping", "unity")]
    assert shown == [sees, sees, False, False]
    corp.answer("credit")
    assert late.next()["patch"]["corp"]["credits"] == 7


def test_a_game_may_have_no_spectators(client):
    id, outsider = client().create(spectators="none").json()["id"], client().guest()
    client().join(id)
    assert outsider.open(id).next()["message"] == "You can’t watch this game."
    assert outsider.refusal("POST", f"/games/{id}/watch", {}).startswith("403")
