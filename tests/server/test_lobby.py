import json

import pytest

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.server import limits
from rezzed.server.lobby import listing, lobby


@pytest.fixture(autouse=True)
def _quick_ticks(monkeypatch):
    monkeypatch.setattr(lobby, "TICK_SECONDS", 0.01)


def titles(found):
    return [game["terms"]["title"] for game in found["games"]]


def test_the_list_follows_a_game_from_opening_to_end(client):
    reader, host = client().open(), client()

    def shows(*statuses):
        return reader.until("listing", lambda m: tuple(g["status"] for g in m["games"]) == statuses)

    shows()
    id = host.create(title="x" * 100).json()["id"]
    (game,) = shows("waiting")["games"]
    assert (game["terms"]["title"], "identity" in game["corp"]) == ("x" * 100, False)
    client().join(id)
    assert shows("live")["games"][0]["corp"]["identity"] == STARTER_CORP.identity
    host.open(id).concede()
    shows()


def test_filters(client):
    client().guest("Kit").create(title="A", kind="strict")
    client().create("runner", title="B", format="system_gateway", password="secret")
    client().join(client().create(title="C").json()["id"])
    client().create(title="Unlisted", listed=False)
    reader = client()
    for query, found in {
        "": "BAC",
        "status=live": "C",
        "side=corp": "B",
        "kind=strict": "A",
        "format=system_gateway": "B",
        "unlocked=true": "AC",
        "text=KIT": "A",
        "text=%25": "",
    }.items():
        assert titles(reader.get(f"/games?{query}")) == list(found), query
    reader.open().send(type="filter", side="runner")
    assert titles(reader.until("listing", lambda found: found["total"] == 1)) == ["A"]


def test_a_long_list_is_cut_and_says_how_long_it_was(client, monkeypatch):
    monkeypatch.setattr(limits, "PAGE", 2)
    host = client()
    for title in "ABC":
        host.create(title=title)
    found = host.get("/games")
    assert (titles(found), found["total"]) == (["C", "B"], 3)


def test_a_game_whose_host_has_gone_is_unlisted_until_they_return(client, monkeypatch):
    monkeypatch.setattr(listing, "LINGER_SECONDS", 0)
    host = client()
    id = host.create(title="A").json()["id"]
    assert titles(host.get("/games")) == []
    host.open(id).receive()
    assert titles(host.get("/games")) == ["A"]


def test_a_password_game_shows_outsiders_no_identity_or_faction(client):
    host, friend, outsider = client(), client(), client().guest()
    id = host.create(password="secret").json()["id"]
    wrong = "That isn’t this game’s password."
    assert friend.join(id, password="Secret").json()["detail"] == wrong
    assert friend.join(id, password="secret").json()["status"] == "live"
    identities = [LIBRARY[deck.identity].printed for deck in (STARTER_CORP, STARTER_RUNNER)]
    secrets = [STARTER_CORP.identity, STARTER_RUNNER.identity, "identity", "faction", "argon2"]
    secrets += [str(each) for card in identities for each in (card.title, card.faction)]

    def told(person):
        heard = [
            person.get("/games"),
            person.get(f"/games/{id}"),
            person.http.post(f"/games/{id}/watch", json={"password": "guess"}).text,
            person.http.post(f"/games/{id}/join", json={}).text,
            person.open().receive(),
            person.open(id).next(),
        ]
        return [word for word in secrets if word in str(heard)]

    assert told(outsider) == told(client()) == []
    outsider.ok("POST", f"/games/{id}/watch", {"password": "secret"})
    assert STARTER_CORP.identity in told(outsider)
    host.open(id).concede()
    assert told(client().guest()) == []


@pytest.mark.on_both_databases
def test_people_who_block_each_other_never_meet(client):
    kit, other = client().guest(), client().guest()
    kit.ok("PUT", f"/me/blocks/{other.id}")
    for host, visitor in ((kit, other), (other, kit)):
        id = host.create(title=host.id).json()["id"]
        assert host.id not in titles(visitor.get("/games"))
        assert visitor.join(id).status_code == 403
        assert visitor.open(id).next()["message"] == "You can’t watch this game."
        assert seek(host.open())["type"] == "seeking"
    kit.ok("DELETE", f"/me/blocks/{other.id}")
    assert kit.join(id).status_code == 200


def seek(person, format="casual", **wanted):
    person.send(type="seek", format=format, **wanted)
    return person.next()


def test_quick_match_pairs_by_format_and_side(client):
    first, second, gateway, any_side = (client().guest().open() for _ in range(4))
    waiting = {"type": "seeking", "on": True}
    assert seek(first, side="corp") == seek(second, side="corp") == waiting
    assert seek(gateway, "system_gateway", side="runner") == waiting
    id = seek(any_side)["game"]
    assert first.until("matched")["game"] == id
    game = any_side.get(f"/games/{id}")
    assert (game["you"], game["corp"]["person"]["id"]) == ("runner", first.id)
    assert (game["status"], game["terms"]["timed"]) == ("waiting", True)


def test_nobody_is_matched_with_themselves_or_with_one_who_stopped_looking(client):
    kit, other = client("Kit").open(), client().guest().open()
    seek(kit)
    again = client().log_in("Kit").open()
    assert (seek(again)["on"], kit.next()["on"]) == (True, False)
    again.send(type="unseek")
    assert again.next()["on"] is False
    assert seek(other)["type"] == "seeking"


def test_a_reader_is_sent_only_the_games_that_have_changed(client):
    host = client()
    for title in "ABC":
        host.create(title=title)
    (reader := client().open()).until("listing")
    host.create(title="D")
    while "games" not in (patch := json.loads(reader.socket.recv(30)).get("patch", {})):
        pass
    new, old = patch["games"]
    assert (new["terms"]["title"], old, patch["total"]) == ("D", [0, 3], 4)
