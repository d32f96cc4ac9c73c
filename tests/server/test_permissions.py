"""Every route and every socket message, tried by every kind of visitor."""

import re
from datetime import timedelta
from functools import cache, cached_property
from typing import get_args

import pytest
from argon2 import PasswordHasher
from litestar import get
from litestar.routes import HTTPRoute

from rezzed.decks.built_in import STARTER_CORP
from rezzed.netrunnerdb import http
from rezzed.server import limits
from rezzed.server.accounts import passwords
from rezzed.server.app import STATIC, create_app
from rezzed.server.connections import TURNED_AWAY
from rezzed.server.lobby.lobby import ToLobby
from rezzed.store import bugs, chat, decks, moderation, sessions, users
from rezzed.store.schema import new_id
from rezzed.store.users import Sanction
from rezzed.table.faults import Bundle
from rezzed.table.messages import FromSeat
from tests.decks.lists import as_text
from tests.server.client import PASSWORD

# "user" has an account and nothing to do with the game, which has a password. "spectator" has given
# it. "player" sits in the game and owns the deck, and so did "banned" until the ban. "admin" is
# otherwise like "user". {game} is under way, {waiting} has a free seat, and {over} has ended.
ROLES = ["stranger", "guest", "user", "spectator", "banned", "player", "admin"]
ROUTES = """
GET    /healthz                                 200 200 200 200 200 200 200
GET    /                                        200 200 200 200 200 200 200
GET    /games/{game}                            200 200 200 200 200 200 200
GET    /games/{game}/replay                     200 200 200 200 200 200 200
GET    /games/{game}/overlay                    200 200 200 200 200 200 200
GET    /guide                                   200 200 200 200 200 200 200
GET    /replays/{nothing}                       200 200 200 200 200 200 200
GET    /my-games                                200 200 200 200 200 200 200
GET    /decks                                   200 200 200 200 200 200 200
GET    /decks/{nothing}                         200 200 200 200 200 200 200
GET    /cards                                   200 200 200 200 200 200 200
GET    /cards/{card}                            200 200 200 200 200 200 200
GET    /account                                 200 200 200 200 200 200 200
GET    /login                                   200 200 200 200 200 200 200
GET    /register                                200 200 200 200 200 200 200
GET    /reset                                   200 200 200 200 200 200 200
GET    /admin                                   200 200 200 200 200 200 200
GET    /assets/{asset}                          200 200 200 200 200 200 200
HEAD   /assets/{asset}                          200 200 200 200 200 200 200
GET    ~/openapi.json                           200 200 200 200 200 200 200
GET    ~                                        200 200 200 200 200 200 200
GET    ~/{nothing}                              404 404 404 404 404 404 404
GET    ~/site                                   200 200 200 200 200 200 200
GET    ~/commands                               200 200 200 200 200 200 200
GET    ~/rules                                  200 200 200 200 200 200 200
GET    ~/cards                                  200 200 200 200 200 200 200
GET    ~/cards/{card}                           200 200 200 200 200 200 200
GET    ~/sets                                   200 200 200 200 200 200 200
GET    ~/decks                                  200 200 200 200 200 200 200
POST   ~/decks/check                            200 200 200 200 200 200 200
POST   ~/decks/import                           200 200 200 200 200 200 200
POST   ~/decks/export                           200 200 200 200 200 200 200
POST   ~/guests                                 201 409 409 409 403 409 409
POST   ~/register                               201 201 409 409 403 409 409
POST   ~/login                                  200 200 200 200 200 200 200
POST   ~/logout                                 204 204 204 204 204 204 204
POST   ~/resets                                 409 409 409 409 409 409 409
POST   ~/resets/complete                        200 200 200 200 200 200 200
GET    ~/me                                     200 200 200 200 200 200 200
PATCH  ~/me                                     401 200 200 200 403 200 200
PUT    ~/me/password                            401 403 200 200 403 200 200
PUT    ~/me/email                               401 403 200 200 403 200 200
GET    ~/me/blocks                              401 200 200 200 403 200 200
PUT    ~/me/blocks/{other}                      401 204 204 204 403 204 204
DELETE ~/me/blocks/{other}                      401 204 204 204 403 204 204
GET    ~/me/games                               401 200 200 200 403 200 200
GET    ~/me/record                              401 200 200 200 403 200 200
GET    ~/me/export                              401 200 200 200 200 200 200
POST   ~/me/delete                              401 204 204 204 204 204 204
GET    ~/me/decks                               401 200 200 200 403 200 200
POST   ~/me/decks                               401 201 201 201 403 201 201
PUT    ~/me/decks/{deck}                        401 404 404 404 403 200 404
POST   ~/me/decks/{deleted}/restore             401 404 404 404 403 204 404
DELETE ~/me/decks/{deck}                        401 404 404 404 403 204 404
GET    ~/games                                  200 200 200 200 403 200 200
POST   ~/games                                  401 201 201 201 403 201 201
GET    ~/games/{game}                           200 200 200 200 403 200 200
POST   ~/games/{waiting}/join                   401 403 403 200 403 409 403
POST   ~/games/{game}/watch                     401 403 403 200 403 200 403
PUT    ~/games/{waiting}/deck                   401 403 403 403 403 200 403
DELETE ~/games/{waiting}/deck                   401 403 403 403 403 204 403
PUT    ~/games/{waiting}/swap                   401 403 403 403 403 204 403
DELETE ~/games/{waiting}/seats/{side}           401 403 403 403 403 204 403
PUT    ~/games/{game}/mute                      401 403 403 403 403 204 403
POST   ~/lessons                                401 201 201 201 403 201 201
POST   ~/games/{game}/hint                      401 403 403 403 403 403 403
POST   ~/games/{game}/claim                     401 403 403 403 403 204 403
POST   ~/games/{over}/rematch                   401 403 403 403 403 200 403
PUT    ~/games/{game}/pause                     401 403 403 403 403 204 403
POST   ~/games/{over}/share                     401 403 403 403 403 200 403
DELETE ~/games/{over}/share                     401 403 403 403 403 204 403
GET    ~/games/{game}/turns                     403 403 403 409 403 409 403
GET    ~/replays/{over}                         403 403 403 403 403 200 403
GET    ~/replays/{shared}                       200 200 200 200 403 200 200
POST   ~/replays/{over}/fork                    401 403 403 403 403 201 403
POST   ~/replays/{shared}/fork                  401 201 201 201 403 201 201
POST   ~/replays                                401 201 201 201 403 201 201
POST   ~/games/{game}/chat                      401 403 403 201 403 201 403
GET    ~/chat/{channel}                         200 200 200 200 403 200 200
POST   ~/chat/{channel}                         401 201 201 201 403 201 201
POST   ~/reports                                401 404 404 204 403 204 404
POST   ~/admin/broadcast                        401 403 403 403 403 403 204
PUT    ~/admin/new-games                        401 403 403 403 403 403 204
GET    ~/admin/reports                          401 403 403 403 403 403 200
POST   ~/admin/reports/{report}/close           401 403 403 403 403 403 204
DELETE ~/admin/chat/{line}                      401 403 403 403 403 403 204
GET    ~/admin/people                           401 403 403 403 403 403 200
PUT    ~/admin/people/{other}/sanctions/{ban}   401 403 403 403 403 403 200
DELETE ~/admin/people/{other}/sanctions/{ban}   401 403 403 403 403 403 200
POST   ~/admin/people/{other}/reset-link        401 403 403 403 403 403 201
GET    ~/admin/bugs                             401 403 403 403 403 403 200
POST   ~/admin/bugs/{bug}/bundle                401 403 403 403 403 403 200
DELETE ~/admin/bugs/{bug}                       401 403 403 403 403 403 204
GET    ~/admin/sync                             401 403 403 403 403 403 200
POST   ~/admin/sync                             401 403 403 403 403 403 202
GET    ~/admin/acts                             401 403 403 403 403 403 200
"""
# "out": the socket is closed. "watch" and "enrol": the message is refused. "ok": it is heard.
# {public} is a game with no password.
MESSAGES = """
~/socket                 filter    ok    ok    ok    ok    out ok ok
~/socket                 seek      enrol ok    ok    ok    out ok ok
~/socket                 unseek    ok    ok    ok    ok    out ok ok
~/games/{public}/socket  concede   watch watch watch watch out ok watch
~/games/{public}/socket  answer    watch watch watch watch out ok watch
~/games/{game}/socket    answer    out   out   out   watch out ok out
~/games/{game}/socket    order     out   out   out   watch out ok out
~/games/{game}/socket    secret    out   out   out   watch out ok out
~/games/{game}/socket    aim       out   out   out   watch out ok out
~/games/{game}/socket    quote     out   out   out   watch out ok out
~/games/{game}/socket    go        out   out   out   watch out ok out
~/games/{game}/socket    halt      out   out   out   watch out ok out
~/games/{game}/socket    mark      out   out   out   watch out ok out
~/games/{game}/socket    skip      out   out   out   watch out ok out
~/games/{game}/socket    fire      out   out   out   watch out ok out
~/games/{game}/socket    command   out   out   out   watch out ok out
~/games/{game}/socket    reply     out   out   out   watch out ok out
~/games/{game}/socket    concede   out   out   out   watch out ok out
"""
FIELDS = {
    "seek": {"format": "casual"},
    "answer": {"prompt": 1, "picks": ["keep"]},
    "order": {"ask_payment": True},
    "secret": {"card": "c1", "order": "rez", "on": True},
    "aim": {"subroutines": []},
    "quote": {"prompt": 1, "server": -1},
    "go": {"route": 1},
    "mark": {"prompt": 1, "broken": []},
    "skip": {"prompt": 1},
    "fire": {"card": "c1", "subroutine": "end"},
    "command": {"text": "/bug"},
    "reply": {"proposal": 1, "agreed": True},
}


def rows(table):
    split = (line.replace("~", "/api/v1").split() for line in table.strip().splitlines())
    return [pytest.param(a, b, rest, id=f"{a} {b}") for a, b, *rest in split]


@cache
def digest():
    return PasswordHasher(1, 8, 1).hash(PASSWORD)


class World:
    """One visitor, and whatever a path names, made afresh when it is asked for."""

    side, channel, ban, card, nothing = "corp", "general", "ban", "tithe", "nothing"

    def __init__(self, server, client, role):
        self._run, self._client, self.role = server.database.run, client, role
        self.visitor = client() if role == "stranger" else self._person(role)
        self._player = self.visitor if role in ("player", "banned") else self._person()

    def _person(self, role="user"):
        person, name = self._client(), new_id()
        account = {"login": users.folded(name), "password_hash": digest()}
        fields = {} if role == "guest" else account | {"is_admin": role == "admin"}
        person.id = self._run(users.create, name, **fields).id
        person.http.cookies["rezzed"] = self._run(sessions.begin, person.id)
        return person

    def __getitem__(self, name):
        return getattr(self, name)

    def begin(self):
        if self.role == "banned":
            self._run(users.change, self.visitor.id, ban=Sanction("", None))

    @cached_property
    def other(self):
        return self._person().id

    @property
    def asset(self):
        return next((STATIC / "assets").glob("*.css")).name

    @cached_property
    def deck(self):
        return self._run(decks.save, self._player.id, STARTER_CORP).id

    @cached_property
    def deleted(self):
        self._run(decks.delete, self._player.id, self.deck)
        return self.deck

    def _open(self, password):
        id = self._player.create(password=password, timed=True, round_minutes=60).json()["id"]
        if self.role == "spectator":
            self.visitor.ok("POST", f"/games/{id}/watch", {"password": password})
        return id

    def _fill(self, id):
        assert self._person().join(id, password="secret").is_success
        return id

    waiting = cached_property(lambda self: self._open("secret"))
    game = cached_property(lambda self: self._fill(self.waiting))
    public = cached_property(lambda self: self._fill(self._open("")))

    @cached_property
    def over(self):
        self._player.open(self.game).concede()
        return self.game

    @cached_property
    def shared(self):
        return self._player.ok("POST", f"/games/{self.over}/share")["id"]

    @cached_property
    def line(self):
        said = chat.Line(game_id=self.game, user=self._run(users.get, self.other), text="Hi")
        return self._run(chat.add, said).id

    @cached_property
    def report(self):
        self._run(moderation.report, self._player.id, self.other, None, "Rude")
        return self._run(moderation.open_reports, 100)[-1].id

    @cached_property
    def bug(self):
        return self._run(bugs.add, self.game, None, "", Bundle(1, "", b"", []), 1)

    def body(self, method, path):
        password, switch = {"password": PASSWORD}, {"on": True}
        match path.removeprefix("/api/v1/").split("/"):
            case _ if method in ("GET", "HEAD", "DELETE"):
                return None
            case ["register"]:
                return password | {"name": new_id()}
            case ["login"]:
                return password | {"name": self._run(users.get, self.other).name}
            case ["resets"]:
                return {"name_or_email": "Kit"}
            case ["resets", "complete"]:
                return password | {
                    "token": self._run(sessions.offer_reset, self.other, timedelta(1))
                }
            case ["me", "password"]:
                return password | {"new_password": PASSWORD}
            case ["me", "email"]:
                return password | {"email": "kit@example.invalid"}
            case ["me", "delete"]:
                return password
            case ["decks", _] | ["me", "decks", *_]:
                return {"text": as_text(STARTER_CORP)}
            case ["games"] | ["lessons"]:
                return {"side": "corp"}
            case ["games", _, "deck"]:
                return {"built_in": "boosted_corp"}
            case [*_, "swap" | "mute" | "pause" | "new-games"]:
                return switch
            case ["chat", _] | [*_, "chat" | "broadcast"]:
                return {"text": "Hi"}
            case ["replays"]:
                return self._player.get(f"/replays/{self.over}")
            case [*_, "fork"]:
                return {"step": 0, "side": "corp"}
            case ["reports"]:
                return {"line": self.line, "reason": "Rude"}
        return {}


@pytest.fixture(autouse=True)
def _cheap_hashes_and_no_wait(monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(1, 8, 1))
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 0)
    monkeypatch.setattr(http, "BACKOFF_SECONDS", 0)


@pytest.mark.parametrize(("method", "path", "expected"), rows(ROUTES))
def test_route(server, client, method, path, expected):
    found = []
    for role in ROLES:
        world = World(server, client, role)
        url, body = server.url + path.format_map(world), world.body(method, path)
        world.begin()
        before = server.rows()
        response = world.visitor.http.request(method, url, json=body)
        found.append(str(response.status_code))
        assert response.is_success or server.rows() == before, role
    assert dict(zip(ROLES, found, strict=True)) == dict(zip(ROLES, expected, strict=True))


def outcome(visitor, id, type):
    if visitor.open(id).receive()["type"] == "error":
        assert visitor.closing_code() == TURNED_AWAY
        return "out"
    visitor.send(type=type, **FIELDS.get(type, {}))
    visitor.send(type="the end")
    errors = []
    while "the end" not in (error := visitor.until("error")["message"]):
        errors.append(error)
    assert "can’t be read" not in str(errors)
    refusals = {"Spectators can only watch.": "watch", "Log in, or become a guest, first.": "enrol"}
    return next((refusals[each] for each in errors if each in refusals), "ok")


@pytest.mark.parametrize(("path", "type", "expected"), rows(MESSAGES))
def test_message(server, client, path, type, expected):
    found = []
    for role in ROLES:
        world = World(server, client, role)
        id = path.format_map(world).split("/")[4] if "games" in path else None
        world.begin()
        before = server.rows()
        found.append(outcome(world.visitor, id, type))
        assert found[-1] == "ok" or server.rows() == before, role
    assert dict(zip(ROLES, found, strict=True)) == dict(zip(ROLES, expected, strict=True))


def shape(path):
    return re.sub(r"{.*?}", "{}", path)


def unlisted(app):
    listed = {(row.values[0], shape(row.values[1])) for row in rows(ROUTES)}
    listed |= {("SOCKET", shape(row.values[0])) for row in rows(MESSAGES)}
    served = {
        (method, shape(route.path))
        for route in app.routes
        for method in (route.methods - {"OPTIONS"} if isinstance(route, HTTPRoute) else ["SOCKET"])
    }
    return served - listed


def test_every_route_is_listed(server):
    app = create_app(server.site)
    assert unlisted(app) == set()

    @get("/api/v1/new")
    async def new() -> None: ...

    app.register(new)
    assert unlisted(app) == {("GET", "/api/v1/new")}


@pytest.mark.parametrize(
    ("path", "union"), [("/socket", ToLobby), ("/games/{game}/socket", FromSeat)]
)
def test_every_message_is_listed(path, union):
    listed = {row.values[1] for row in rows(MESSAGES) if row.values[0] == f"/api/v1{path}"}
    assert {each.__struct_config__.tag for each in get_args(union)} == listed
