"""A program that uses the API as the browser does, over real sockets."""

import json

import httpx
from websockets.sync.client import connect

from tests.views import merge


class Client:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=f"{url}/api/v1", trust_env=False)
        self.socket = None
        self.view = None
        self.log = []

    def create(self, side="corp", opponent="friend", **changes):
        seat = {"name": side, "deck": {"built_in": f"starter_{side}"}}
        return self.http.post("/games", json=seat | {"side": side, "opponent": opponent} | changes)

    def join(self, id, side="runner", **changes):
        seat = {"name": side, "deck": {"built_in": f"starter_{side}"}}
        return self.http.post(f"/games/{id}/join", json=seat | changes)

    def open(self, id, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"{self.url.replace('http', 'ws')}/api/v1/games/{id}/socket"
        self.socket = connect(
            address, additional_headers={"cookie": cookies}, proxy=None, legacy=True, **options
        )
        return self

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        message = json.loads(self.socket.recv(timeout=10))
        if message["type"] == "sync":
            self.view, self.log = message["view"], list(message["log"])
        elif message["type"] == "update":
            self.view = merge(self.view, message["patch"])
            self.log += message.get("log", [])
        return message

    def next(self):
        """The next message that isn't about who is here."""
        while (message := self.receive())["type"] == "presence":
            pass
        return message

    def choice(self, start):
        return next(c["id"] for c in self.view["prompt"]["choices"] if c["id"].startswith(start))

    def answer(self, start):
        self.send(type="answer", prompt=self.view["prompt"]["number"], picks=[self.choice(start)])
        return self.next()

    def close(self):
        if self.socket:
            self.socket.close()
        self.http.close()
