import pytest

from bench.services import Redis, wait_until
from tests.live_server import LiveServer
from tests.server.client import Client


@pytest.fixture
def redis():
    with Redis() as started:
        yield started


@pytest.fixture
def nodes(monkeypatch, postgres, redis):
    """Two, which have heard of each other."""
    url = postgres.empty_database()
    started = [LiveServer(monkeypatch, url, redis.url) for _ in range(2)]
    wait_until(lambda: all(node.site.peers.rolls for node in started))
    yield started
    for node in started:
        node.stop()


@pytest.fixture
def server(nodes):
    return nodes[0]


@pytest.fixture
def far(nodes):
    """Makes a stranger on the other node; or, given a client, that same person there."""
    made = []

    def make(person=None):
        made.append(Client(nodes[1].url))
        if person:
            made[-1].id, made[-1].http.cookies = person.id, person.http.cookies
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def sit_apart(server, client, far):
    def at(*position, terms=None):
        server.stage(*position)
        corp, runner = client(), far()
        id = corp.create(**terms or {}).json()["id"]
        assert runner.join(id).is_success
        for each in (corp, runner):
            each.open(id).until("sync")
        corp.until("presence", lambda told: told["game"]["runner"].get("connected"))
        return id, corp, runner

    return at
