"""From the front page to a seat, and back to it."""

import re

from playwright.sync_api import expect

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import STARTER_RUNNER
from rezzed.server.games import timekeeper
from rezzed.testing import Corp, Runner

RUNNER_LIST = "The Catalyst: Convention Breaker\n" + "\n".join(
    f"{copies} {LIBRARY[id].printed.title}" for id, copies in STARTER_RUNNER.cards.items()
)


def test_a_bot_plays_its_turn_and_hands_over(server, person, monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0)
    runner = person("Runner player")
    runner.open_game(server.url, "Runner", bot=True)
    runner.ready()
    runner.press("Keep")
    expect(runner.question).to_have_text("Take an action.")
    expect(runner.log).to_contain_text("Corp’s turn 1")
    expect(runner.meter("Runner", "Clicks")).to_have_text("4")
    expect(runner.meter("Runner", "Points")).to_have_text("0/6")


def test_a_pasted_list_is_checked_as_it_is_typed_and_kept(server, person):
    runner = person("Runner player")
    page = runner.page
    runner.open_game(server.url, "Runner", bot=True)
    runner.pick_deck(RUNNER_LIST + "\n2 Sure Gambel")
    expect(page.get_by_label("Lines to mend")).to_contain_text(re.compile(r"Line \d+.*Sure Gamble"))

    page.reload()
    expect(page.get_by_label("Decklist")).to_have_value(RUNNER_LIST + "\n2 Sure Gambel")
    page.get_by_label("Decklist").fill(RUNNER_LIST)
    expect(page.get_by_text("Legal:")).to_contain_text("30 cards")
    runner.click("Ready")
    expect(runner.region("Your hand").locator(".card")).to_have_count(5)


def test_reloading_returns_to_the_same_seat_and_decision(seated):
    corp, runner = seated(Corp(ice={"HQ": ["Palisade"]}), Runner(), turn="runner")
    runner.say("Here I come")
    runner.run("HQ")
    expect(corp.question).to_have_text("The Runner is approaching ice.")

    for each in (corp, runner):
        each.page.reload()
    expect(runner.question).to_have_text("Waiting for the Corp…")
    expect(corp.log).to_contain_text("Here I come")
    corp.press("Rez Palisade")
    expect(runner.card("Palisade", "HQ")).to_be_visible()


def test_names_and_chat_stay_text(server, person):
    corp, runner = person("<b>x</b> [credit]"), person("Runner player")
    runner.join(corp.host(server.url))
    corp.watch_for_board()
    corp.say("<img src=x> 5[credit]")
    expect(runner.log.locator(".person")).to_have_text("<b>x</b> [credit]")
    expect(runner.log.locator(".words")).to_have_text("<img src=x> 5[credit]")


def test_a_game_that_does_not_exist_says_so(server, person):
    lost = person("Visitor")
    lost.page.goto(f"{server.url}/games/nothing")
    expect(lost.page.get_by_role("main")).to_contain_text("There is no such game")
    lost.page.goto(f"{server.url}/nothing")
    expect(lost.page.get_by_role("main")).to_contain_text("There is no such page")
    lost.forgive("404")
