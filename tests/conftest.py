import pytest

from rezzed.store import users
from tests.live_server import LiveServer
from tests.postgres import Postgres
from tests.server.client import Client


@pytest.fixture(scope="session", autouse=True)
def _leave_the_real_site_alone(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REZZED_DATA", str(tmp_path_factory.mktemp("data")))
        for name in ("DATABASE", "URL", "SMTP", "MAIL_FROM", "ISSUES"):
            patch.delenv(f"REZZED_{name}", raising=False)
        yield


@pytest.fixture(scope="session")
def postgres():
    started = Postgres()
    yield started
    started.remove()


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


@pytest.fixture
def server(monkeypatch, database_url):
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
