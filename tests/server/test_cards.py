"""Cards on a site, before a sync and after one."""

import inspect
import json
import time

import pytest

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import STARTER_RUNNER
from rezzed.store import syncing
from tests.cli.test_commands import rezzed

BY_HAND = {"identity": "test_pilot", "cards": STARTER_RUNNER.cards | {"test_windfall": 3}}


def sync(server):
    """As another process would."""
    syncing.sync(server.database, None, lambda *_: None)


def finished(admin):
    while (status := admin.get("/admin/sync"))["fetching"]:
        time.sleep(0.01)
    return status


def test_a_cards_page_has_its_class_and_where_it_is_legal(client):
    details = client().get("/cards/hedge_fund")
    code = "".join(each["text"] for each in details["source"]["tokens"])
    assert code == inspect.getsource(LIBRARY["hedge_fund"])
    assert details["source"]["tokens"][0] == {"text": "class", "kind": "keyword"}
    assert {each["status"] for each in details["standings"]} == {"legal"}
    assert client().refusal("GET", "/cards/nothing") == "404 There is no such card."


def test_the_list_is_sent_again_only_after_a_sync(server, client, netrunnerdb):
    http = client().http
    known = {"If-None-Match": http.get("/cards").headers["etag"]}
    assert http.get("/cards", headers=known).status_code == 304
    sync(server)
    cards = {each["id"]: each for each in http.get("/cards", headers=known).json()}
    assert (cards["test_wall"]["automated"], cards["test_wall"]["strength"]) == (False, None)
    assert "standard" not in cards["hedge_fund"]["legal_in"]
    assert http.get("/sets").json()[0]["name"] == "Test Set"


def test_an_admin_syncs_and_is_told_how_it_went(admin, netrunnerdb):
    netrunnerdb.faults["rulings"] = ["empty"]
    admin.ok("POST", "/admin/sync")
    failed = finished(admin)
    assert (failed["last"], failed["failure"]) == (None, "NetrunnerDB sent no rulings.")
    admin.ok("POST", "/admin/sync")
    done = finished(admin)
    assert (done["report"]["new"], done["failure"], bool(done["last"])) == (3, None, True)
    assert [each["deed"] for each in admin.get("/admin/acts")] == ["sync_cards"] * 2


def test_one_sync_at_a_time(admin, netrunnerdb):
    netrunnerdb.faults["cards"] = ["silence", 404]
    assert admin.ok("POST", "/admin/sync")["fetching"]["what"] == "cards"
    assert admin.refusal("POST", "/admin/sync") == "409 A sync is already running."
    netrunnerdb.closing.set()
    assert "404" in finished(admin)["failure"]


@pytest.fixture
def by_hand_game(server, client, netrunnerdb):
    sync(server)
    corp, runner = client("Corp"), client("Runner")
    id = corp.create().json()["id"]
    runner.join(id, deck={"saved": runner.ok("POST", "/me/decks", BY_HAND)["id"]})
    corp.open(id).next()
    corp.answer("keep")
    return id, corp, runner


@pytest.mark.on_both_databases
def test_a_game_keeps_the_cards_that_it_was_dealt(server, client, netrunnerdb, by_hand_game):
    id, corp, runner = by_hand_game
    assert corp.view["runner"]["link"] == 2
    netrunnerdb.records["cards"]["test_pilot"]["base_link"] = 1
    sync(server)
    server.restart()
    assert corp.open(id).next()["view"]["runner"]["link"] == 2

    corp.concede()
    fork = {"step": 1, "side": "corp", "opponent": "self"}
    forked = corp.ok("POST", f"/replays/{id}/fork", fork)["id"]
    assert corp.open(forked).until("sync")["view"]["runner"]["link"] == 2

    later = runner.create("runner", "bot", deck={"saved": runner.get("/me/decks")[0]["id"]})
    assert runner.open(later.json()["id"]).next()["view"]["runner"]["link"] == 1


def test_an_error_report_holds_the_cards_that_are_played_by_hand(server, by_hand_game):
    _, corp, _ = by_hand_game
    corp.send(type="command", text="/bug")
    result = rezzed(
        "repro", "--json", "--database", server.database_url, "--", corp.until("filed")["id"]
    )
    assert (result.exit_code, json.loads(result.stdout)["error"]) == (0, None)


def test_a_deck_is_judged_again_when_the_game_starts(server, client, netrunnerdb):
    host, friend = client("Host"), client("Friend")
    period = netrunnerdb.records["snapshots"]["standard_99"]
    period["format_id"] = "system_gateway"
    id = host.create(format="system_gateway").json()["id"]
    host.open(id)
    sync(server)
    game = friend.join(id).json()
    assert (game["status"], "ready" in game["corp"]) == ("waiting", False)
    assert host.until("error")["message"] == (
        "Your deck is no longer legal. Banned by Test List: Hedge Fund."
    )
