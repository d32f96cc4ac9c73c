"""The deck list and the builder."""

import re

from playwright.sync_api import expect

from rezzed.decks.built_in import BUILT_IN
from rezzed.decks.lists.writing import ListForm, write
from tests.decks.lists import as_text

RUNNER = BUILT_IN["boosted_runner"]


def figure(page, name):
    return page.locator(".figures div", has_text=name).locator("dd")


def test_a_list_with_a_typo_is_mended_saved_and_played(server, person):
    kit = person("Kit")
    page, text = kit.page, f"My first deck\n{as_text(RUNNER)}".replace("Sure Gamble", "sure gambel")
    page.goto(server.url)
    kit.follow("Decks")
    kit.follow("Paste a list")
    page.get_by_label("Decklist").fill(text)
    expect(page.get_by_label("Lines to mend")).to_contain_text(
        "Line 13: “sure gambel” isn’t a card"
    )
    expect(figure(page, "Cards")).to_have_text("37 of 30+")
    kit.click("Save")
    expect(kit.region("This deck").get_by_role("alert")).to_have_text("Mend line 13 first.")

    kit.click("Use 3x Sure Gamble")
    expect(kit.region("Deck")).to_contain_text("Legal.")
    kit.click("Save")
    expect(page.get_by_label("Name")).to_have_value("My first deck")
    expect(kit.region("This deck").get_by_role("status")).to_have_text("Saved.")

    kit.click("Play this deck")
    page.get_by_label("Opponent").select_option("bot")
    kit.click("Start")
    expect(kit.region("Your hand").locator(".card")).to_have_count(5)
    game = server.room(page.url.rpartition("/")[2]).game
    assert game.seats["runner"].deck.cards == RUNNER.cards


def test_a_deck_is_built_by_keyboard_and_mouse_and_outlasts_a_reload(server, person):
    kit = person("Kit")
    page = kit.page
    page.goto(f"{server.url}/decks/new")
    for typed in ("reality plus", "3 hedge", "tithe", "tithe", "2x offworld"):
        page.get_by_label("Search cards").fill(typed)
        page.keyboard.press("Enter")
    page.get_by_label("Search cards").fill("t:ice s:barrier f:weyland o>6")
    for _ in range(4):
        page.get_by_role("option", name="Pharos").click()
    kit.click("Remove a copy of Tithe")
    page.get_by_label("Notes").fill("<b>Tax</b>")

    page.reload()
    expect(page.locator(".figures dd")).to_have_text(["9 of 40+", "9 of 15", "4 of 18–19"])
    expect(page.get_by_label("Problems")).to_contain_text("The deck has 9 cards; it needs 40.")
    expect(page.get_by_label("Cost curve").locator("dd")).to_have_text(list("01000303"))
    expect(page.get_by_label("Types").locator("div")).to_have_text(
        ["Agenda2", "Operation3", "Ice4"]
    )
    expect(page.get_by_label("Notes")).to_have_value("<b>Tax</b>")

    kit.click("Sample hand")
    kit.click("Draw a card")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(6)
    page.keyboard.press("Escape")

    kit.click("Text")
    box = page.get_by_label("Decklist")
    box.fill(box.input_value().replace("1x Tithe", "2 Ping"))
    kit.click("Search")
    kit.click("Add a copy of Ping")
    kit.click("Export")
    page.get_by_label("Form", exact=True).select_option("jinteki")
    expect(page.get_by_label("Exported list")).to_have_value(re.compile("<b>Tax</b>.*3 Ping", re.S))


def test_a_file_an_address_and_a_list_with_no_identity(server, person, netrunnerdb):
    kit = person("Kit")
    page, box = kit.page, kit.page.get_by_label("Decklist")
    page.goto(f"{server.url}/decks/new?paste")
    octgn = write(RUNNER, ListForm.OCTGN).encode("utf-16")
    file = {"name": "deck.o8d", "mimeType": "text/xml", "buffer": octgn}
    page.get_by_label("Open a file").set_input_files(file)
    expect(figure(page, "Cards")).to_have_text("40 of 30+")

    netrunnerdb.decks["decklist/7"] = {"name": "Taxes", "cards": {"30077": 1, "30075": 2}}
    box.fill("https://netrunnerdb.com/en/decklist/7/taxes")
    kit.click("Fetch it from NetrunnerDB")
    expect(figure(page, "Cards")).to_have_text("2 of 30+")

    box.fill("3 Sure Gamble")
    page.get_by_label("Identity").select_option("Zahya Sadeghi: Versatile Smuggler")
    expect(figure(page, "Cards")).to_have_text("3 of 40+")


def test_copy_filter_delete_and_undo(server, person):
    kit = person("Kit")
    page, mine = kit.page, kit.region("Your decks").locator(".deck-row")
    page.goto(f"{server.url}/decks")
    for count, name in enumerate(("Starter Corp", "Starter Corp", "Boosted Runner"), 1):
        kit.region("Ready to play").get_by_label(name).get_by_role("button", name="Copy").click()
        expect(mine).to_have_count(count)
    page.get_by_label("Filter decks").fill("karuna")
    expect(mine.locator("h3")).to_have_text([re.compile(r"\(copy 2\)"), re.compile(r"\(copy\)")])
    mine.first.get_by_role("button", name="Delete").dblclick(delay=150)
    expect(mine).to_have_count(1)
    kit.follow("Cards")
    page.go_back()
    kit.click("Undo")
    page.get_by_label("Filter decks").fill("karuna")
    expect(mine).to_have_count(2)

    kit.follow("(copy 2)")
    page.get_by_label("Format").select_option("standard")
    kit.follow("Decks")
    expect(kit.region("Your decks")).to_contain_text("Has unsaved changes")
    page.go_back()
    kit.click("Save")
    expect(kit.region("This deck").get_by_role("status")).to_have_text("Saved.")
    kit.follow("Decks")
    expect(mine.first).to_contain_text("Not in Standard’s card pool: The Syndicate")


def test_a_deck_that_was_saved_elsewhere_is_not_overwritten(server, person, client):
    elsewhere, kit = client("Kit"), person("Kit")
    deck = {"identity": RUNNER.identity, "cards": RUNNER.cards}
    id = elsewhere.ok("POST", "/me/decks", deck)["id"]
    kit.enter(server.url, "Log in")
    kit.page.goto(f"{server.url}/decks/{id}")
    kit.page.get_by_label("Name").fill("Here")
    elsewhere.ok("PUT", f"/me/decks/{id}", deck | {"name": "There"})
    kit.click("Save")
    kit.click("Save as a new deck")
    expect(kit.region("This deck").get_by_role("status")).to_have_text("Saved.")
    assert [each["name"] for each in elsewhere.get("/me/decks")] == ["Here", "There"]
    kit.forgive("409")


def test_unsaved_work_outlasts_a_reload_a_file_a_discard_and_another_tab(server, person):
    kit = person("Kit")
    page, box = kit.page, kit.page.get_by_label("Decklist")
    page.goto(f"{server.url}/decks/new?paste")
    box.fill(typed := "3 Sure Gamble\n// 2 Leech")
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": b"3 Jailbreak"}
    page.get_by_label("Open a file").set_input_files(file)
    kit.click("Back to the other list")
    expect(box).to_have_value(typed)

    kit.click("Search")
    expect(page.get_by_label("Notes")).to_have_value("2 Leech")
    page.reload()
    kit.click("Discard changes")
    kit.click("Undo")
    expect(kit.region("Deck")).to_contain_text("Sure Gamble")

    other = page.context.new_page()
    other.goto(f"{server.url}/decks/new")
    other.get_by_label("Name").fill("Shared")
    expect(page.get_by_label("Name")).to_have_value("Shared")
    expect(other.get_by_label("Notes")).to_have_value("2 Leech")
