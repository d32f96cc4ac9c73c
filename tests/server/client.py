"""A program that uses the API as the browser does, over real sockets."""

import json
import ssl

import httpx
import msgspec
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from rezzed.table.view import View
from tests.views import lines, merge

PASSWORD = "correct horse"
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Unused, and slow for httpx to make.


class Client:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=f"{url}/api/v1", trust_env=False, verify=_TLS, timeout=30)
        self.id = None
        self.socket = None
        self._sockets = []
        self.number = 0
        self.view = self.listing = None
        self.log = []

    def ok(self, method, path, body=None):
        response = self.http.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.ok("GET", path)

    def refusal(self, method, path, body=None):
        response = self.http.request(method, path, json=body)
        assert response.is_error, response.text
        return f"{response.status_code} {response.json()['detail']}"

    def guest(self, name=None):
        self.id = self.id or self.ok("POST", "/guests", {"name": name})["person"]["id"]
        return self

    def register(self, name, **details):
        body = {"name": name, "password": PASSWORD} | details
        self.id = self.ok("POST", "/register", body)["person"]["id"]
        return self

    def log_in(self, name, password=PASSWORD):
        self.id = self.ok("POST", "/login", {"name": name, "password": password})["person"]["id"]
        return self

    def create(self, side="corp", opponent="person", **changes):
        game = {"side": side, "opponent": opponent, "deck": {"built_in": f"starter_{side}"}}
        return self.guest(side).http.post("/games", json=game | changes)

    def join(self, id, side="runner", **changes):
        seat = {"deck": {"built_in": f"starter_{side}"}}
        return self.guest(side).http.post(f"/games/{id}/join", json=seat | changes)

    def open(self, id=None, **options):
        """A game's socket, or the lobby's."""
        cookies = "; ".join(f"{each.name}={each.value}" for each in self.http.cookies.jar)
        address = f"ws{self.url[4:]}/api/v1{f'/games/{id}' if id else ''}/socket"
        options = {"max_queue": None, "close_timeout": 1} | options
        self.socket = connect(
            address, additional_headers={"cookie": cookies}, proxy=None, legacy=True, **options
        )
        self._sockets.append(self.socket)
        return self

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        heard = (json.loads(self.socket.recv(timeout=30)) for _ in range(4))
        message = next(each for each in heard if each["type"] != "pulse")
        self.number = message.get("number", self.number)
        if message["type"] == "sync":
            self.view, self.log = message["view"], list(message["log"])
        elif message["type"] == "update":
            self.view = merge(self.view, message["patch"])
            self.log += lines(message)
        elif message["type"] == "listing":
            self.listing = message
        elif message["type"] == "relisting":  # Tests read it as the whole that it leads to.
            self.listing = merge(self.listing, message["patch"])
            return self.listing
        return message

    def next(self):
        """The next message that isn't about who is here."""
        while (message := self.receive())["type"] in ("presence", "listing", "moved"):
            pass
        return message

    def until(self, type, holds=lambda message: True):
        while not ((message := self.receive())["type"] == type and holds(message)):
            pass
        return message

    def closing_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(None)
        return closed.value.rcvd and closed.value.rcvd.code

    def choice(self, start):
        return next(c["id"] for c in self.view["prompt"]["choices"] if c["id"].startswith(start))

    def answer(self, start):
        self.send(type="answer", prompt=self.view["prompt"]["number"], picks=[self.choice(start)])
        return self.next()

    def answer_as(self, bot):
        answer = bot.answer(msgspec.convert(self.view, View))
        self.socket.send(msgspec.json.encode(answer).decode())

    def concede(self):
        self.send(type="concede")
        self.until("update", lambda update: "result" in update["patch"])

    def close(self):
        for socket in self._sockets:
            socket.close()
        self.http.close()
