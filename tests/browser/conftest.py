import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import on_system
from tests.browser.person import Person

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=on_system(), args=QUIET)


@pytest.fixture
def person(browser, server):
    """Makes people, each with a browser profile of their own. Their pages must log no errors."""
    people = []

    def arrive(name, **size):
        people.append(Person(browser, name, **size))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    assert [fault for each in people for fault in each.faults] == []


@pytest.fixture
def seated(server, person):
    """Two people at a staged position."""

    def sit(*position, kind="casual", **terms):
        server.stage(*position, **terms)
        corp, runner = person("Corp player"), person("Runner player")
        runner.join(corp.host(server.url, kind=kind))
        corp.watch_for_board()
        return corp, runner

    return sit
