"""The guided games, hints, the log's sources, and playing both sides."""

import pytest
from playwright.sync_api import expect

from rezzed.server import limits
from rezzed.server.games import timekeeper
from rezzed.server.limits import Rate
from rezzed.testing import Corp, Runner


@pytest.fixture(autouse=True)
def _no_pause(monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0)
    monkeypatch.setattr(limits, "HINTS", Rate(10_000, 0, ""))


def begin_lesson(learner, url, side):
    learner.page.goto(url)
    learner.click("Learn to play")
    learner.page.get_by_label("Your name").fill(learner.name)
    learner.page.get_by_role("radio", name=side).check()
    learner.click("Start")


def follow_the_guide(learner):
    """To the end. Returns the titles of what was explained."""
    guide, table, told = learner.region("Guide"), learner.page.locator(".table"), []
    do_it = learner.page.get_by_role("button", name="Do it for me")
    while told[-1:] != ["That’s the whole game"]:
        expect(guide.or_(do_it)).to_be_visible()
        if guide.is_visible():
            told += guide.get_by_role("heading").all_inner_texts()
            learner.click("Got it")
        else:
            number = table.get_attribute("data-prompt")
            do_it.click()
            expect(table).not_to_have_attribute("data-prompt", number)
    return told


@pytest.mark.slow
@pytest.mark.parametrize(
    ("side", "ideas"),
    [
        ("Corp", {"Three clicks", "Servers and ice", "The Runner’s turn"}),
        ("Runner", {"Four clicks", "Running", "Money"}),
    ],
)
def test_a_guided_game_can_be_followed_to_its_end(server, person, side, ideas):
    learner = person("Learner")
    begin_lesson(learner, server.url, side)
    told = follow_the_guide(learner)
    assert told[:2] == [f"You are the {side}", "Your opening hand"]
    assert set(told) >= ideas
    if "An encounter" in told:
        assert told.index("Running") < told.index("Ice") < told.index("An encounter")
    other = "Runner" if side == "Corp" else "Corp"
    learner.click(f"Learn the {other}")
    expect(learner.region("Guide")).to_contain_text(f"You are the {other}")


def test_a_lesson_is_resumed_where_it_was_left(server, person):
    learner = person("Learner")
    begin_lesson(learner, server.url, "Corp")
    for title in ("You are the Corp", "Your opening hand"):
        expect(learner.region("Guide")).to_contain_text(title)
        learner.click("Got it")
    learner.press("Keep")
    expect(learner.region("Guide")).to_contain_text("Three clicks")
    learner.page.goto(server.url)
    learner.click("Learn to play")
    learner.click("Resume")
    expect(learner.region("Guide")).to_contain_text("Three clicks")


def test_a_hint_shows_a_play_and_its_reason_and_the_log_its_rule(server, person):
    server.stage(Corp(), Runner(hand=["Sure Gamble"] * 5, clicks=2), turn="runner")
    runner = person("Runner player")
    runner.open_game(server.url, "Runner", bot=True)
    runner.ready()
    runner.page.get_by_role("button", name="Hint", exact=True).click()
    expect(runner.region("Hint")).to_contain_text("a chance of an agenda")
    expect(runner.page.locator("[data-pointed-at]")).to_have_count(1)
    runner.click("Do it for me")
    runner.click("Rule 6.1.1")
    expect(runner.log).to_contain_text("Rule 6.1.1. In a run")


def test_there_is_no_hint_against_a_person(seated):
    corp, _ = seated(Corp())
    expect(corp.question).to_have_text("Take an action.")
    expect(corp.region("Hint")).to_have_count(0)


def test_one_person_plays_two_decks(server, person):
    tester = person("Tester")
    tester.page.goto(server.url)
    tester.click("Play both sides")
    tester.page.get_by_label("Your name").fill(tester.name)
    tester.page.get_by_label("Corp deck").select_option(label="Worlds 2025 Corp: AU Co.")
    tester.click("Start")
    for side in ("corp", "runner"):
        expect(tester.page.locator(f".table.near-{side}")).to_be_visible()
        tester.press("Keep")
    expect(tester.question).to_have_text("Take an action.")
    expect(tester.region("Corp")).to_contain_text("AU Co.")
