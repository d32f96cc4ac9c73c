import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import on_system
from tests.browser.person import Person

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
LOCAL = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=on_system(), args=QUIET + LOCAL)


@pytest.fixture
def person(browser, server):
    """Makes people, each with a browser profile of their own. Their pages must log no errors."""
    people = []

    def arrive(name, kind=Person, **size):
        people.append(kind(browser, name, **size))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    assert [fault for each in people for fault in each.faults] == []


@pytest.fixture
def seated(server, person, client):
    """Two people at a staged position. Other tests take the way there through the lobby."""

    def sit(*position, kind="casual", touch=False, clocks=None, **terms):
        server.stage(*position, **terms)
        seats = [client().guest(name) for name in ("Corp player", "Runner player")]
        id = seats[0].create(kind=kind, **clocks or {}).json()["id"]
        seats[1].join(id)
        people = person("Corp player", touch=touch), person("Runner player", touch=touch)
        for each, seat in zip(people, seats, strict=True):
            cookie = {"name": "rezzed", "value": seat.http.cookies["rezzed"], "url": server.url}
            each.context.add_cookies([cookie])
            each.watch(f"{server.url}/games/{id}")
        return people

    return sit
