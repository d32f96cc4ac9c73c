import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from rezzed.server import limits, rates, sockets
from rezzed.server.connections import TRY_LATER
from rezzed.server.rates import Rate, Rates
from rezzed.store import users
from tests.server.client import PASSWORD

ELSEWHERE = "http://elsewhere.invalid"


@pytest.mark.parametrize(
    ("url", "headers", "secure"),
    [
        (None, {}, False),
        ("https://rezzed.invalid", {}, True),
        (None, {"x-forwarded-proto": "https"}, True),
    ],
)
def test_the_cookie_is_guarded(server, client, url, headers, secure):
    server.site.url = url or server.url
    response = client().http.post("/guests", json={}, headers=headers)
    flags = response.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax"} <= set(flags)
    assert ("secure" in flags) is secure
    assert response.headers["set-cookie"].split(";")[0].split("=")[1] not in str(server.rows())


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": ELSEWHERE},
        {"origin": "null"},
        {"origin": "http://["},
        {"origin": "http://127.0.0.1"},  # Another port.
        {"sec-fetch-site": "cross-site"},
    ],
    ids=str,
)
def test_another_sites_page_can_change_nothing(server, client, headers):
    kit = client().guest()
    assert kit.http.post("/me/delete", json={}, headers=headers).status_code == 403
    assert kit.http.post("/me/delete", json={}, headers={"origin": server.url}).status_code == 204


def test_another_sites_page_can_open_no_socket(server, client):
    host = client()
    for id in (host.create().json()["id"], None):
        assert "another site" in host.open(id, origin=ELSEWHERE).receive()["message"]
        assert host.open(id, origin=server.url).receive()["type"] != "error"


@pytest.mark.parametrize("path", ["/", "/admin", "/api/v1/me/games", "/nothing"])
def test_every_reply_has_a_strict_policy(server, path):
    policy = httpx.get(server.url + path, trust_env=False).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_new_site_has_no_account(server):
    assert [name for name, rows in server.rows().items() if rows] == []


def test_a_bug_is_logged_and_its_details_are_not_sent(client, monkeypatch, caplog):
    monkeypatch.setattr(users, "create", lambda *_: {}["a secret"])
    assert client().refusal("POST", "/guests", {}) == "500 Internal Server Error"
    assert "KeyError: 'a secret'" in caplog.text


@pytest.mark.on_both_databases
def test_odd_addresses_are_refused(admin):
    for path in ("/games/%00", "/games/%ED%A0%80", "/admin/people?name=%00", "/chat/%0A"):
        assert admin.http.get(path).status_code in (400, 404), path
    assert admin.http.get(f"/chat/general?before={2**70}").status_code == 400
    assert admin.http.delete(f"/admin/chat/{2**70}").status_code == 400


def test_a_request_past_the_size_limit(client):
    response = client().http.post("/decks/check", json={"text": "x" * limits.MAX_REQUEST_BYTES})
    assert response.status_code == 413
    assert "131,072 bytes" in response.json()["detail"]


@pytest.mark.parametrize(
    ("name", "method", "path", "body"),
    [
        ("REQUESTS", "GET", "/site", None),
        ("CHANGES", "PATCH", "/me", {}),
        ("CHAT_LINES", "POST", "/chat/general", {"text": "Hi"}),
        ("NEW_GAMES", "POST", "/games", {"side": "corp"}),
        ("PASSWORDS_FROM_ADDRESS", "POST", "/login", {"name": "Nobody", "password": "x"}),
        ("PASSWORDS_FOR_ONE", "POST", "/login", {"name": "Kit", "password": "x"}),
        ("PASSWORDS_FOR_ONE", "PUT", "/me/email", {"email": None, "password": "x"}),
        ("EXPORTS", "GET", "/me/export", None),
    ],
)
def test_rates(client, monkeypatch, name, method, path, body):
    kit, rate = client("Kit"), getattr(limits, name)
    monkeypatch.setattr(limits, name, rate._replace(burst=2, per_second=0))
    assert 429 not in [kit.http.request(method, path, json=body).status_code for _ in range(2)]
    assert kit.refusal(method, path, body) == f"429 {rate.refusal}"


def test_guests_and_accounts_share_a_rate_for_each_address(client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_ACCOUNTS", limits.NEW_ACCOUNTS._replace(burst=2, per_second=0))

    def status(address, path="/guests", **body):
        return client().http.post(path, json=body, headers={"x-forwarded-for": address}).status_code

    assert [status(f"2001:db8::{n}") for n in range(1, 4)] == [201, 201, 429]
    assert status("2001:db8::4", "/register", name="Kit", password=PASSWORD) == 429
    assert status("2001:db8:1::1") == 201


def test_socket_messages_have_a_rate(sit, monkeypatch):
    monkeypatch.setattr(limits, "SOCKET_MESSAGES", Rate(1, 0, "Too many."))
    _, corp, _, _ = sit()
    assert corp.answer("credit")["type"] == "update"
    assert corp.answer("credit")["message"] == "Too many."


def test_a_quiet_socket_gets_a_pulse(client, monkeypatch):
    monkeypatch.setattr(sockets, "PULSE_SECONDS", 0.01)
    (kit := client().open()).receive()
    assert kit.socket.recv(timeout=30) == '{"type":"pulse"}'


def test_a_bucket_fills_up_again(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rates, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    buckets, rate = Rates(), Rate(2, 1, "")
    assert [buckets.take(rate, "key") for _ in range(3)] == [True, True, False]
    now[0] = 60.0
    assert [buckets.take(rate, "key") for _ in range(3)] == [True, True, False]


def test_open_games_are_limited(client):
    host = client()
    host.guest()
    with ThreadPoolExecutor(15) as threads:
        assert sum(threads.map(lambda _: host.create().is_success, range(15))) == 10
    assert "waiting in 10 games, the limit" in host.create().json()["detail"]


@pytest.mark.parametrize(
    ("name", "most"),
    [("MAX_SPECTATORS", 1), ("MAX_SOCKETS_PER_ADDRESS", 3), ("MAX_SOCKETS_PER_PERSON", 1)],
)
def test_sockets_are_limited(sit, monkeypatch, name, most):
    monkeypatch.setattr(limits, name, most)
    id, corp, _, spectator = sit()
    extra = corp if name == "MAX_SOCKETS_PER_PERSON" else spectator
    assert "which is the limit" in extra.open(id).next()["message"]
    assert extra.closing_code() == TRY_LATER


def test_quick_matches_count_as_new_games(client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GAMES", Rate(0, 0, "Too many."))
    (kit := client().guest().open()).send(type="seek", format="casual")
    assert kit.next()["message"] == "Too many."


def test_a_full_server_puts_an_idle_game_away_and_loses_none(server, client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAMES", 2)
    host = client()
    watched, idle = (host.create().json()["id"] for _ in range(2))
    host.open(watched).receive()
    third = host.create().json()["id"]
    assert server.room(idle) is None
    host.open(third).receive()
    assert "limit of 2 games" in host.create().json()["detail"]
    assert {game["id"] for game in host.get("/me/games")["unfinished"]} == {watched, idle, third}


def test_a_client_that_stops_reading_is_dropped_and_slows_no_one(server, sit, client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNSENT_BYTES", 20_000)
    monkeypatch.setattr(limits, "MAX_CHAT", 100_000)  # To fill the system's buffers soon.
    monkeypatch.setattr(limits, "CHAT_LINES", Rate(1000, 0, ""))
    id, corp, runner, spectator = sit()
    spectator.close()
    line = socket.create_connection(("127.0.0.1", httpx.URL(server.url).port))
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf = client().open(id, sock=line, max_queue=1, compression=None, ping_interval=None)
    deaf.until("sync")
    for _ in range(250):
        corp.ok("POST", f"/games/{id}/chat", {"text": "x" * 100_000})
        assert [each.next()["type"] for each in (corp, runner)] == ["chat", "chat"]
        if not server.room(id).audience.spectators:
            break
    assert server.room(id).audience.spectators == []
    assert corp.answer("credit")["type"] == "update"
    line.shutdown(socket.SHUT_RDWR)
