import gc
import shutil
import socket

import pytest

from bench.services import Postgres
from rezzed.netrunnerdb import http
from rezzed.store import syncing, syncs, users
from rezzed.store.database import Database
from rezzed.store.migrate import prepare
from tests.live_server import LiveServer
from tests.netrunnerdb.stand_in import StandIn
from tests.server.client import Client
from tests.shared import SHARED


def pytest_collection_finish():
    gc.freeze()  # Or every full collection walks all the cards and tests.
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _leave_the_real_site_alone(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        patch.setenv("REZZED_NETRUNNERDB", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        patch.setenv("no_proxy", "127.0.0.1")
        patch.setenv("REZZED_DATA", str(tmp_path_factory.mktemp("data")))
        for name in ("DATABASE", "URL", "SMTP", "MAIL_FROM", "ISSUES", "REDIS", "METRICS"):
            patch.delenv(f"REZZED_{name}", raising=False)
        yield


@pytest.fixture
def netrunnerdb(monkeypatch):
    """Where the code under test finds NetrunnerDB."""
    with StandIn() as stand_in:
        monkeypatch.setenv("REZZED_NETRUNNERDB", stand_in.url)
        monkeypatch.setattr(http, "BACKOFF_SECONDS", 0.001)
        yield stand_in


@pytest.fixture(scope="session")
def synced_url(tmp_path_factory):
    """A database that has every card of the reference data."""
    url = f"sqlite:///{tmp_path_factory.mktemp('synced') / 'rezzed.sqlite'}"
    prepare(database := Database(url))
    syncing.sync(database, SHARED / "netrunnerdb", lambda *_: None)
    database.close()
    return url


@pytest.fixture(scope="session")
def every_card(synced_url):
    database = Database(synced_url)
    yield database.look(syncs.catalog)
    database.close()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as started:
        yield started


@pytest.fixture
def database_url(request, tmp_path):
    """An empty SQLite database, or each kind in turn for a test marked `on_both_databases`."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").empty_database()
    return f"sqlite:///{tmp_path / 'rezzed.sqlite'}"


def pytest_generate_tests(metafunc):
    is_marked = metafunc.definition.get_closest_marker("on_both_databases")
    if is_marked and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def _migrated_file(tmp_path_factory):
    prepare(database := Database(f"sqlite:///{tmp_path_factory.mktemp('empty') / 'rezzed.sqlite'}"))
    database.close()
    return database.file


@pytest.fixture
def server(monkeypatch, database_url, _migrated_file):
    if (file := Database(database_url).file) and not file.exists():
        shutil.copy(_migrated_file, file)
    live = LiveServer(monkeypatch, database_url)
    yield live
    live.stop()


@pytest.fixture
def client(server):
    """Makes a stranger; or, given a name, someone who has registered."""
    made = []

    def make(name=None, **details):
        made.append(Client(server.url))
        return made[-1].register(name, **details) if name else made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def admin(server, client):
    made = client("Admin")
    server.database.run(users.change, made.id, is_admin=True)
    return made


@pytest.fixture
def sit(server, client):
    """The Corp, the Runner and a spectator, connected to a game at a staged position."""

    def at(*position, terms=None, **details):
        server.stage(*position, **details)
        corp, runner, spectator = client(), client(), client()
        id = corp.create(**terms or {}).json()["id"]
        runner.join(id)
        for each in (corp, runner, spectator):
            assert each.open(id).next()["type"] == "sync"
        return id, corp, runner, spectator

    return at
