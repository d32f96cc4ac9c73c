import pytest

from tests.server.client import Client


@pytest.fixture
def client(server):
    made = []

    def make():
        made.append(Client(server.url))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def sit(server, client):
    """The Corp, the Runner and a spectator, connected to a game at a staged position."""

    def at(*position, **terms):
        server.stage(*position, **terms)
        corp, runner, spectator = client(), client(), client()
        id = corp.create().json()["id"]
        runner.join(id)
        for each in (corp, runner, spectator):
            assert each.open(id).next()["type"] == "sync"
        return id, corp, runner, spectator

    return at
