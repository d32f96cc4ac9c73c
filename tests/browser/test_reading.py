"""What the board tells at a glance, and what a stream and the guide show."""

import re

from playwright.sync_api import expect

from rezzed.testing import Corp, Runner, card, rezzed
from tests.browser import scenes
from tests.browser.screens import at_each_size, grave_findings


def test_a_changed_cost_or_strength_is_shown_with_its_cause(seated):
    corp, _ = seated(
        Corp(ice={"HQ": ["Tithe"], "Server 1": [rezzed("Palisade")]}), Runner(rig=["Xanadu"])
    )
    expect(corp.card("Tithe").locator(".cost.raised")).to_have_text("2")
    expect(corp.card("Palisade").locator(".stat.raised")).to_have_text("4")
    corp.card("Tithe").hover()
    expect(corp.page.get_by_role("tooltip")).to_contain_text("Rez cost +1 from Xanadu")
    told = re.compile(r"Ice, Sentry.*Cost 2\..*Rez cost \+1 from Xanadu.*net damage", re.S)
    expect(corp.card("Tithe")).to_have_accessible_description(told)


def test_like_cards_stack_until_they_differ(seated):
    rig = [*["Smartware Distributor"] * 3, card("Daily Casts", credit=4)]
    _, runner = seated(Corp(), Runner(rig=rig), turn="runner")
    marks = runner.region("Resources").locator(".copies-mark")
    expect(marks).to_have_text(["×3"])
    runner.act("Smartware Distributor", "3")
    expect(marks).to_have_text(["×2"])
    expect(runner.region("Resources").locator(".card")).to_have_count(3)
    expect(runner.region("Resources").locator(".fresh .counter")).to_have_text("3")


def test_the_heap_is_sorted_and_searched(seated):
    corp, _ = seated(Corp(), Runner(heap=["Unity", "Sure Gamble", "Cleaver", "Jailbreak"]))
    corp.click("Heap")
    titles = corp.page.locator(".dialog .title")
    corp.page.get_by_label("Order", exact=True).select_option("title")
    expect(titles).to_have_text(["Cleaver", "Jailbreak", "Sure Gamble", "Unity"])
    corp.page.get_by_label("Order", exact=True).select_option("cost")
    expect(titles).to_have_text(["Jailbreak", "Cleaver", "Unity", "Sure Gamble"])
    corp.page.get_by_label("Search").fill("icebreaker")
    expect(titles).to_have_text(["Cleaver", "Unity"])


def test_the_end_says_why_and_charts_the_game(seated):
    result = scenes.result(seated).region("Result")
    expect(result).to_contain_text("Corp scores Offworld Office for 2 points.")
    points, credits = result.locator("figure svg").all()
    told = "Runner’s turn 2: Corp {}, Runner {}. Corp’s turn 3: Corp {}, Runner {}."
    expect(points).to_have_accessible_name(told.format(5, 0, 7, 0))
    expect(credits).to_have_accessible_name(told.format(5, 6, 4, 6))
    expect(result).to_be_focused()


def test_the_overlay_is_transparent_and_names_no_hidden_card(server, person, client):
    server.stage(Corp(hand=["Hedge Fund", "Ping"]), Runner())
    corp, streamer = client(), person("Streamer")
    id = corp.create(round_minutes=40, player_minutes=15).json()["id"]
    client().join(id)
    cookie = {"name": "rezzed", "value": corp.http.cookies["rezzed"], "url": server.url}
    streamer.context.add_cookies([cookie])
    streamer.page.goto(f"{server.url}/games/{id}/overlay")
    corp.open(id).until("sync")
    corp.answer("play")
    corp.answer("install")
    expect(streamer.region("Corp").locator("p:not(.clock)")).to_have_text(["9", "1", "0/7"])
    expect(streamer.page.get_by_role("timer", name="Round")).to_contain_text(re.compile("39:|40:"))
    expect(streamer.region("Last card")).to_contain_text("Hedge Fund")
    for part in ("html", "body", "main"):
        expect(streamer.page.locator(part)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert not any(grave_findings(streamer) for _ in at_each_size(streamer, "mouse", "overlay"))


def test_a_host_picks_the_delay_and_a_spectator_is_told_of_it(server, person):
    corp, runner, spectator = (person(name) for name in ("Corp player", "Runner player", "Fan"))
    corp.page.goto(server.url)
    corp.click("New game")
    corp.page.get_by_label("Spectators").select_option("open_hands")
    corp.page.get_by_label("Their delay").select_option("5 minutes")
    corp.click("Open the game")
    corp.ready()
    runner.join(corp.page.url)
    spectator.page.goto(corp.page.url)
    expect(spectator.page.get_by_role("main")).to_contain_text("shown 5 minutes late")


def test_the_guide_is_reached_from_the_table_and_its_links_lead_within_it(seated):
    corp, _ = seated()
    corp.click("Menu")
    with corp.context.expect_page() as opened:
        corp.follow("Guide")
    guide = opened.value
    for topic in ("A game", "Runs", "Stops and orders", "Corrections", "Keys"):
        expect(guide.get_by_role("heading", name=topic, exact=True)).to_be_visible()
    lead = "links => links.map(each => !!document.getElementById(each.hash.slice(1)))"
    assert set(guide.locator("main a").evaluate_all(lead)) == {True}
