"""The card browser, a sync, and art."""

from playwright.sync_api import expect

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import STARTER_RUNNER
from rezzed.store import syncing
from tests.browser.screens import at_each_size, out_of_reach
from tests.decks.lists import as_text
from tests.netrunnerdb.stand_in import IMAGES

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="419"/>'


def test_a_search_leads_to_a_cards_page_and_back(server, person):
    kit = person("Kit")
    page, query = kit.page, 't:ice s:barrier f:neutral x:"end the run" o<4 e:sg'
    page.goto(f"{server.url}/cards")
    page.get_by_label("Search cards").press_sequentially(query)
    expect(page.get_by_label("Cards found").locator(".title")).to_have_text(["Palisade"])
    kit.follow("Palisade")
    expect(page.locator(".figures div")).to_contain_text(["Cost3", "Strength2"])
    expect(kit.region("Legality")).to_contain_text("System GatewayLegal")
    expect(kit.region("Code").locator(".token-name").first).to_have_text("Palisade")
    page.go_back()
    expect(page.get_by_label("Search cards")).to_have_value(query)
    page.get_by_label("Side").select_option("runner")
    expect(page.get_by_role("status")).to_have_text("0 cards")


def test_the_pages_with_the_longest_file_name_and_word_fit_a_phone(server, person):
    kit = person("Kit", touch=True)
    for length in (
        lambda card: len(card.__module__),
        lambda card: max(map(len, card.printed.title.split())),
    ):
        id = max(LIBRARY, key=lambda id, length=length: length(LIBRARY[id]))
        kit.page.goto(f"{server.url}/cards/{id}")
        expect(kit.region("Code")).to_be_visible()
        for size in at_each_size(kit, "touch", id):
            assert (id, size, out_of_reach(kit)) == (id, size, [])


def test_an_admin_syncs_and_cards_get_their_text_rulings_and_art(
    server, person, admin, netrunnerdb
):
    kit = person("Admin")
    page = kit.page
    page.route(
        f"{IMAGES}/30075.jpg", lambda r: r.fulfill(body=PICTURE, content_type="image/svg+xml")
    )
    page.route(f"{IMAGES}/99003.jpg", lambda route: route.fulfill(status=404))
    kit.enter(server.url, "Log in")
    kit.follow("Admin")
    expect(kit.region("Cards")).to_contain_text("A card sync is available.")
    kit.click("Sync cards")
    expect(kit.region("Cards")).to_contain_text("3 of them new")

    kit.follow("Cards")
    page.get_by_label("Search cards").fill("x:stand-in")
    kit.follow("Hedge Fund")
    expect(kit.region("Legality")).to_contain_text("StandardBanned")
    expect(page.locator(".picture")).to_have_css("opacity", "1")
    expect(kit.region("Rulings")).not_to_contain_text("alert")

    with page.expect_response(f"{IMAGES}/99003.jpg"):
        kit.follow("Test Windfall")
    expect(page.locator(".picture")).to_have_count(0)
    expect(page.locator(".face .summary")).to_have_text("Be glad.")
    expect(page.locator(".face .summary")).to_have_css("opacity", "1")
    kit.forgive("404")


def test_a_page_that_was_open_during_a_sync_plays_the_new_cards(server, person, netrunnerdb):
    kit = person("Kit")
    kit.page.route(f"{IMAGES}/*", lambda route: route.fulfill(body="Not a picture"))
    kit.open_game(server.url, "Runner", bot=True)
    syncing.sync(server.database, None, lambda *_: None)
    kit.pick_deck("Test Pilot\n" + as_text(STARTER_RUNNER).partition("\n")[2])
    expect(kit.page.get_by_text("1 title isn’t automated yet")).to_be_visible()
    kit.click("Ready")
    expect(kit.region("Runner")).to_contain_text("Test Pilot")
    expect(kit.meter("Runner", "Link")).to_have_text("2")
