"""Commands, undo and error reports."""

import re

from playwright.sync_api import expect

from rezzed.testing import Corp, Runner
from tests.table.props import BROKEN_LIBRARY


def typed(person, keys):
    person.page.get_by_label("Chat", exact=True).press_sequentially(keys)


def test_counter_is_completed_and_gives_no_card_away(seated):
    corp, runner = seated(Corp(roots={"Server 1": ["Send a Message"]}), Runner())
    typed(corp, "/cou")
    expect(corp.page.get_by_role("list", name="Commands")).to_contain_text("/counter [type] n")
    typed(corp, "\n3\n")
    corp.card("Send a Message").click()
    expect(runner.region("Server 1").locator(".counter-advancement")).to_have_text("3")
    expect(runner.log.locator(".correction")).to_contain_text("a facedown card in Server 1")
    assert not any("send_a_message" in frame or "Send a" in frame for frame in runner.frames)

    typed(corp, "/counter x 1\n")
    corp.card("Send a Message").click()
    expect(corp.page.get_by_role("alert")).to_contain_text("There is no such counter")
    corp.page.get_by_label("Chat", exact=True).press("ArrowUp")
    expect(corp.page.get_by_label("Chat", exact=True)).to_have_value("/counter x 1")


def test_an_undo_from_the_menu_that_needs_agreement(seated):
    corp, runner = seated(Corp(hand=["Hedge Fund"]), Runner())
    corp.act("Hedge Fund", "Play")
    expect(runner.meter("Corp", "Credits")).to_have_text("9")
    corp.click("Menu")
    corp.click("Fix the game")
    corp.click("/undo-click")
    expect(runner.region("Correction")).to_contain_text("The Corp wants to undo their last action")
    runner.click("Agree")
    expect(runner.meter("Corp", "Credits")).to_have_text("5")
    expect(corp.card("Hedge Fund", "Your hand")).to_be_visible()
    corp.press("Gain 1")
    expect(runner.meter("Corp", "Credits")).to_have_text("6")


def test_a_broken_card_offers_a_report_and_is_played_by_hand(server, seated):
    server.site.rooms.filing.repository = "example/rezzed"
    corp, runner = seated(Corp(hand=["Faulty Memo"]), Runner(), library=BROKEN_LIBRARY)
    memo = corp.region("Your hand").locator(".card")
    corp.act(memo, "Play")
    for each in (corp, runner):
        button = each.page.get_by_role("link", name="Report error on GitHub")
        expect(button).to_have_attribute("href", re.compile("^https://github.com/example/rezzed/"))
    corp.act(memo, "Play")
    expect(corp.question).to_contain_text("Resolve this by hand")
    typed(corp, "/credit 7\n")
    expect(corp.meter("Corp", "Credits")).to_have_text("7")
    corp.press("Done")
    expect(corp.question).to_have_text("Take an action.")
