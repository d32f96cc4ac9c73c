import httpx
import pytest

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import BUILT_IN
from tests.decks.lists import as_text


def test_health_the_page_and_the_schema(server):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        assert http.get("/healthz").json() == {"status": "ok"}
        page = http.get("/")
        assert "<title>Rezzed</title>" in page.text
        assert "default-src 'self'" in page.headers["content-security-policy"]
        assert http.get("/games/anything").text == page.text
        assert "/api/v1/games/{id}/join" in http.get("/api/v1/openapi.json").json()["paths"]
        assert http.get("/api/v1/nothing").status_code == 404
        assert http.get("/assets/%2e%2e/%2e%2e/app.py").status_code == 404


def test_cards_and_decks(client):
    http = client().http
    assert {card["id"] for card in http.get("/cards").json()} == set(LIBRARY)
    offered = [deck["id"] for deck in http.get("/decks").json()]
    assert offered[: len(BUILT_IN)] == list(BUILT_IN)
    assert {"worlds_2025_corp_au_co", "worlds_2016_corp_sync"} < set(offered)


def test_checking_a_list(client):
    http = client().http
    good = http.post("/decks/check", json={"text": as_text(BUILT_IN["boosted_corp"])}).json()
    assert (good["legal"], good["cards"]) == (True, BUILT_IN["boosted_corp"].cards)
    short = http.post("/decks/check", json={"text": "The Catalyst\n4 Sure Gamble"}).json()
    assert (short["legal"], [p["kind"] for p in short["problems"]]) == (
        False,
        ["copies", "deck_size"],
    )
    typo = http.post("/decks/check", json={"text": "The Catalyst\n3 Sure Gambel"}).json()
    assert (typo["legal"], typo["errors"][0]["line"]) == (False, 2)


def test_a_seat_belongs_to_the_cookie(client):
    host, friend, stranger = client(), client(), client()
    id = host.create().json()["id"]
    assert host.join(id).status_code == 409
    assert friend.join(id).json()["you"] == "runner"
    assert stranger.join(id).json()["detail"] == "Both seats are taken."
    stranger.http.cookies.set("rezzed", "A" * 43)
    roles = [each.http.get(f"/games/{id}").json()["you"] for each in (host, friend, stranger)]
    assert roles == ["corp", "runner", "spectator"]


@pytest.mark.parametrize(
    ("corp", "runner", "points"),
    [("starter", "starter", 6), ("boosted", "starter", 7), ("starter", "boosted", 7)],
)
def test_only_two_starter_decks_play_to_six(client, corp, runner, points):
    host = client()
    id = host.create(deck={"built_in": f"{corp}_corp"}).json()["id"]
    client().join(id, deck={"text": as_text(BUILT_IN[f"{runner}_runner"])})
    view = host.open(id).next()["view"]
    assert view["corp"]["points_to_win"] == view["runner"]["points_to_win"] == points


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ({"title": "x" * 101}, "at most 100 characters"),
        ({"password": "x" * 201}, "at most 200 characters"),
        ({"format": "any"}, "format"),
        ({"side": "both"}, "side"),
        ({"deck": {}}, "Give one of"),
        ({"deck": {"built_in": "best"}}, "no such built-in"),
        ({"deck": {"built_in": "starter_runner"}}, "is a Runner deck"),
        ({"deck": {"text": "The Syndicate\n40 Hedge Fund"}}, "40 copies of Hedge Fund"),
        ({"deck": {"text": "The Syndicate\n3 Hedge Fnd"}}, "Line 2"),
        ({"deck": {"built_in": "starter_corp", "cards": {"hedge_fund": 40}}}, "cards"),
        ({"points_to_win": 1}, "points_to_win"),
    ],
)
def test_a_bad_new_game_is_refused_with_the_cause(client, changes, saying):
    body = {"deck": {"built_in": "starter_corp"}, "side": "corp", "opponent": "bot"}
    response = client().guest().http.post("/games", json=body | changes)
    assert response.status_code == 400
    assert saying in response.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff", b'{"text": "\xff"}', b"[" * 60_000],
    ids=lambda body: repr(body[:12]),
)
def test_a_malformed_body(client, body):
    headers = {"content-type": "application/json"}
    assert client().http.post("/decks/check", content=body, headers=headers).status_code == 400


def test_a_refused_deck_leaves_the_seat_open(client):
    id, friend = client().create().json()["id"], client()
    assert friend.join(id, deck={"built_in": "starter_corp"}).status_code == 400
    assert friend.join(id).status_code == 200


def test_an_unknown_game(client):
    visitor = client()
    assert visitor.http.get("/games/nothing").status_code == 404
    assert "no such game" in visitor.open("nothing").next()["message"]
