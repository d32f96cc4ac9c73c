"""Replays, forks, clocks, and being told of one's move."""

from playwright.sync_api import expect

from rezzed.testing import Corp, Runner


def test_a_replay_is_shared_at_a_moment_stepped_through_and_forked(server, seated, person):
    corp, runner = seated(Corp(hand=["Hedge Fund", "Ping"]), Runner(hand=["Unity"]))
    corp.act("Hedge Fund", "Play")
    expect(corp.meter("Corp", "Credits")).to_have_text("9")
    corp.press("Gain 1")
    expect(runner.meter("Corp", "Credits")).to_have_text("10")
    runner.command("/concede")

    corp.follow("Replay")
    expect(corp.meter("Corp", "Credits")).to_have_text("5")
    corp.click("Next click")
    expect(corp.meter("Corp", "Credits")).to_have_text("9")
    corp.click("Share")
    corp.click("Get a link")
    link = corp.page.get_by_label("Link", exact=True).input_value()

    friend = person("Friend")
    friend.page.goto(link)
    expect(friend.meter("Corp", "Credits")).to_have_text("9")
    expect(friend.card("Ping", "Cards in HQ")).to_be_visible()
    friend.page.get_by_label("Watch").select_option("runner")
    expect(friend.card("Unity")).to_be_visible()
    expect(friend.card("Ping")).to_have_count(0)
    friend.click("Autoplay")
    expect(friend.log).to_contain_text("wins by concession")
    friend.page.get_by_label("Moment").fill("1")

    with friend.page.expect_download() as download:
        friend.follow("Download")
    friend.click("Play from here")
    friend.page.get_by_label("As", exact=True).select_option("corp")
    friend.page.get_by_label("Against").select_option("self")
    friend.page.get_by_role("dialog").get_by_role("button", name="Play").click()
    for credits in ("10", "11"):
        friend.press("Gain 1")
        expect(friend.meter("Corp", "Credits")).to_have_text(credits)
    expect(friend.card("Unity", "Your hand")).to_be_visible()

    friend.page.goto(f"{server.url}/my-games")
    friend.page.get_by_label("Watch a replay").set_input_files(download.value.path())
    expect(friend.card("Hedge Fund", "Cards in HQ")).to_be_visible()


def test_clocks_a_pause_and_the_tabs_title(server, person):
    corp, runner = person("Corp player"), person("Runner player")
    corp.page.goto(server.url)
    corp.click("New game")
    corp.page.get_by_label("Round, minutes").fill("40")
    corp.page.get_by_label("Each player’s").fill("15")
    corp.click("Open the game")
    corp.ready()
    runner.join(corp.page.url)
    expect(runner.region("Corp").get_by_role("timer")).to_contain_text("14:")
    expect(runner.region("Runner").get_by_role("timer")).to_contain_text("15:00")
    corp.click("Ask to pause")
    runner.click("Agree to pause")
    expect(corp.region("Clocks")).to_contain_text("Paused")

    expect(corp.page).to_have_title("Your move · Rezzed")
    runner.click("Menu")
    runner.page.get_by_label("Change the tab’s title").uncheck()
    corp.press("Keep")
    expect(runner.question).to_contain_text("Keep this hand")
    expect(corp.page).to_have_title("Rezzed")
    assert runner.page.title() == "Rezzed"
