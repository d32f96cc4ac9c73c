"""Every page and prompt, at every size."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.screens import SIZES, at_each_size, grave_findings, out_of_reach

AUDITED = ("laptop", "phone", "phone-on-its-side")  # One of each layout.
each_pointer = pytest.mark.parametrize("pointer", SIZES)


def faults(person, pointer, name):
    return "\n".join(
        f"{size}: {fault}"
        for size in at_each_size(person, pointer, name)
        for fault in (grave_findings(person) if size in AUDITED else []) + out_of_reach(person)
    )


@each_pointer
def test_twelve_servers_and_a_rig_of_25_can_all_be_reached(seated, pointer):
    for person in seated(*scenes.crowded("corp"), touch=pointer == "touch"):
        expect(person.page.locator(".server")).to_have_count(12)
        shown = person.page.locator(".rig .card").evaluate_all(
            "cards => cards.flatMap(({ dataset }) => [1, ...dataset.under?.split(' ') ?? []])"
        )
        assert len(shown) == 25
        for size in at_each_size(person, pointer, f"crowded-{person.name.split()[0].lower()}"):
            assert (size, out_of_reach(person)) == (size, [])


def test_the_checks_notice_a_covered_card_and_a_nameless_button(seated):
    corp, _ = seated(*scenes.usual("corp"))
    corp.page.evaluate("""() => {
        const cover = document.body.appendChild(document.createElement("button"));
        cover.style = "position: fixed; inset: 80% 0 0; width: 100%; height: 20%";
    }""")
    assert "Hedge Fund, can be used is covered" in out_of_reach(corp)
    assert [each.partition(":")[0] for each in grave_findings(corp)] == ["button-name"]


@pytest.mark.slow
@each_pointer
@pytest.mark.parametrize("name", scenes.TABLE)
def test_a_prompt_is_within_reach_and_axe_finds_nothing_grave(seated, name, pointer):
    person = scenes.TABLE[name](partial(seated, touch=pointer == "touch"))
    assert faults(person, pointer, name) == ""


@pytest.mark.slow
@each_pointer
@pytest.mark.parametrize("name", scenes.PAGES)
def test_a_page_is_within_reach_and_axe_finds_nothing_grave(
    server, person, client, admin, name, pointer
):
    host = client().guest("Kit")
    host.open(host.create(title="Anyone for Standard?").json()["id"]).until("presence")
    host.ok("POST", "/chat/general", {"text": "Is Sure Gamble still good?"})
    visitor = person("Visitor", touch=pointer == "touch")
    scenes.PAGES[name](visitor, server.url)
    assert faults(visitor, pointer, name) == ""
