"""The board, at staged positions."""

import re

import pytest
from playwright.sync_api import expect

from rezzed.testing import Corp, Runner, card, rezzed


def test_one_click_opens_a_cards_actions_and_a_greyed_one_says_why(seated):
    corp, runner = seated(Corp(hand=["Hedge Fund", "Government Subsidy"]))
    corp.card("Government Subsidy").click()
    play = corp.page.locator(".menu").get_by_role("button", name="Play")
    expect(play).to_be_disabled()
    expect(play).to_contain_text("Costs 10; you can spend 5.")
    corp.page.keyboard.press("Escape")

    expect(corp.region("Your hand").locator(".card.lit")).to_have_count(1)
    corp.card("Hedge Fund").click()
    expect(play).to_be_enabled()
    expect(corp.meter("Corp", "Clicks")).to_have_text("3")
    play.click()
    expect(runner.meter("Corp", "Credits")).to_have_text("9")


def test_a_pointless_purge_takes_a_second_click(seated):
    corp, _ = seated()
    corp.press("Purge")
    expect(corp.region("Prompt")).to_contain_text("Purge anyway? It would do nothing.")
    expect(corp.meter("Corp", "Clicks")).to_have_text("3")
    corp.press("Purge anyway")
    expect(corp.log).to_contain_text("purges")


def test_only_the_approached_ice_is_rezzed_by_one_click(seated):
    corp, runner = seated(
        Corp(ice={"HQ": ["Palisade"]}, roots={"Server 1": ["Urtica Cipher"]}), turn="runner"
    )
    runner.run("HQ")
    expect(corp.region("Prompt").locator(".choice")).to_have_text(["Rez Palisade3", "Don’t rez"])
    expect(corp.card("Urtica Cipher")).to_contain_class("lit")


def test_a_name_in_the_log_shows_its_card(seated):
    corp, runner = seated(Corp(hand=["Hedge Fund"]))
    corp.act("Hedge Fund", "Play")
    runner.log.get_by_text("Hedge Fund").first.hover()
    expect(runner.page.get_by_role("tooltip")).to_contain_text("Gain 9")


def test_only_the_breaker_that_fits_the_ice_is_lit_and_both_see_what_is_broken(seated):
    corp, runner = seated(
        Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Marjanah", "Carmen"]), turn="runner"
    )
    runner.run("HQ")
    expect(runner.region("Programs").locator(".card.lit")).to_have_text(["MarjanahFracter1"])
    runner.act("Marjanah", "+1 strength")
    runner.act("Marjanah", "Break 1 barrier")
    expect(corp.region("Encounter")).to_contain_text("End the run.Broken")


def test_ice_can_be_trashed_as_ice_is_installed(seated):
    corp, runner = seated(Corp(hand=["Tithe", "Ping"], ice={"HQ": [rezzed("Palisade")]}))
    corp.card("Tithe").click()
    corp.page.get_by_label("Let me trash ice first").click()
    corp.click("Install protecting HQ")
    corp.card("Palisade").click()
    corp.press("Confirm")
    corp.act("Ping", "Install protecting HQ")
    expect(runner.region("HQ").locator(".card")).to_have_count(2)
    expect(runner.log).to_contain_text("trashes Palisade")
    expect(runner.meter("Corp", "Credits")).to_have_text("4")


def test_a_search_shows_its_cards_to_the_searcher_alone(seated):
    corp, runner = seated(
        Corp(), Runner(hand=["Mutual Favor"], deck=["Unity", "Cleaver", "Jailbreak"]), turn="runner"
    )
    runner.act("Mutual Favor", "Play")
    expect(runner.region("Cards to choose from").locator(".card")).to_have_count(2)
    runner.card("Unity").click()
    runner.press("Confirm")
    expect(corp.region("Runner")).to_contain_text("In the grip: Unity")
    assert "cleaver" not in "".join(corp.frames)


def test_wait_holds_a_beat_open(seated):
    corp, runner = seated(
        Corp(roots={"Server 1": [rezzed("Spin Doctor")]}, archives=["Offworld Office"]),
        turn="runner",
    )
    runner.run("Archives")
    runner.press("Continue")
    corp.page.locator(".beat").wait_for(state="attached")
    corp.press("Wait")
    expect(corp.page.locator(".beat")).to_have_count(0)
    corp.act("Spin Doctor", "Shuffle")
    corp.card("Offworld Office", "Cards to choose from").click()
    corp.press("Confirm")
    expect(runner.log).to_contain_text("shuffles a card from Archives into R&D")


def test_conceding_takes_two_clicks_and_ends_the_game_for_both(seated):
    corp, runner = seated()
    corp.click("Menu")
    corp.click("Concede…")
    corp.click("Concede the game")
    expect(runner.region("Result")).to_contain_text("You win")
    expect(corp.region("Result")).to_contain_text("The Runner wins")


def test_chosen_servers_and_ice_are_marked_for_both(seated):
    corp, runner = seated(
        Corp(ice={"HQ": ["Palisade"]}),
        Runner(credits=20, hand=["Temüjin Contract", "Femme Fatale"]),
        turn="runner",
    )
    runner.act("Temüjin Contract", "Install")
    runner.press("R&D")
    runner.act("Femme Fatale", "Install")
    for each in (corp, runner):
        expect(each.region("R&D").get_by_label("Chosen by")).to_have_text("Temüjin Contract")
        expect(each.region("HQ").locator(".ice .card-marks")).to_have_text("Femme Fatale")


def test_servers_are_in_order_of_number(seated):
    corp, _ = seated(Corp(roots={f"Server {n}": ["Anoetic Void"] for n in (10, 2, 9)}))
    names = ["Archives", "R&D", "HQ", "Server 2", "Server 9", "Server 10"]
    expect(corp.page.locator(".servers .server-name")).to_have_text(names)


def test_advancing_an_agenda_and_a_trap_take_the_same_clicks_and_look_the_same(seated):
    def advanced(title):
        corp, runner = seated(Corp(roots={"Server 1": [title]}))
        for counters in "12":
            corp.act(title, "Advance")
            expect(runner.region("Server 1").locator(".counter")).to_have_text(counters)
        updates = [each for each in runner.messages if each["type"] == "update"]
        return updates, runner.region("Server 1").locator(".root").inner_html()

    agenda, trap = advanced("Offworld Office"), advanced("Project Junebug")
    assert agenda[0] == trap[0]
    assert re.sub(r"radix-\S+", "", agenda[1]) == re.sub(r"radix-\S+", "", trap[1])


def test_clicking_ice_outside_its_window_never_rezzes_it(seated):
    corp, runner = seated(Corp(ice={"HQ": ["Palisade"], "R&D": ["Tithe"]}), turn="runner")
    runner.run("HQ")
    expect(corp.region("Prompt")).to_contain_text("Rez Palisade")
    corp.card("Tithe").dblclick()
    corp.card("Tithe").click()
    expect(corp.page.locator(".menu")).to_contain_text("Secret orders")
    expect(corp.page.locator(".menu .choice")).to_have_count(0)
    expect(runner.log).not_to_contain_text("rezzes")


def test_subliminal_messaging_offers_its_return(seated):
    corp, runner = seated(Corp(hand=["Subliminal Messaging"], clicks=1))
    corp.act("Subliminal Messaging", "Play")
    corp.press("Gain 1")
    for left in "4321":
        expect(runner.meter("Runner", "Clicks")).to_have_text(left)
        runner.press("Gain 1")
    expect(corp.question).to_contain_text("Subliminal Messaging")
    corp.press("Yes")
    expect(corp.card("Subliminal Messaging", "Your hand")).to_be_visible()


def test_a_hidden_trigger_is_offered_beforehand(seated):
    corp, runner = seated(Corp(ice={"HQ": ["Formicary"]}), turn="runner")
    corp.region("Corp").get_by_label("Formicary").click()
    expect(corp.card("Formicary")).to_contain_text("Order")
    runner.run("R&D")
    runner.press("Continue")
    expect(runner.region("Encounter")).to_contain_text("Formicary")


def test_hidden_triggers_say_where_their_cards_are(seated):
    corp, _ = seated(Corp(ice={"HQ": ["Formicary"] * 2, "R&D": ["Formicary"]}), turn="runner")
    places = ["R&D, ice 1", "HQ, ice 1", "HQ, ice 2"]
    expect(corp.page.locator(".hidden-triggers label")).to_have_text(
        [f"Formicary {place}" for place in places]
    )
    corp.region("Corp").get_by_label("Formicary HQ, ice 2").click()
    expect(corp.region("HQ").locator(".ice .card-marks")).to_have_text(["", "Order"])


def test_the_longest_summaries_fit_their_cards_and_the_screen(seated):
    corp, runner = seated(
        Corp(identity="Jinteki Biotech", hand=["Slot Machine"]),
        Runner(identity="Hoshiko Shiro", hand=["Personal Workshop"]),
    )
    for each, titles in (
        (corp, ["Jinteki Biotech", "Slot Machine", "Hoshiko Shiro"]),
        (runner, ["Jinteki Biotech", "Personal Workshop"]),
    ):
        for title in titles:
            each.card(title).hover()
            large = each.page.get_by_role("tooltip")
            expect(large).to_contain_text(title)
            for part in (large, large.locator(".line").last, large.locator(".stats")):
                expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("crowd", [0, 9])
def test_counters_cover_no_cards_numbers(seated, crowd):
    studio = "Full Immersion RecStudio"
    roots = {f"Server {n + 2}": [rezzed("Adonis Campaign", credit=12)] for n in range(crowd)}
    roots["Server 1"] = [
        rezzed(studio),
        rezzed("Adonis Campaign", on=studio, credit=12),
        card("Project Junebug", on=studio, advancement=2),
    ]
    rig = ["Leprechaun", card("D4v1d", on="Leprechaun", power=3)]
    rig += [card("Matryoshka", on="Leprechaun", power=1, virus=2), card("Cleaver", power=2)]
    rig += [card("Botulus", on="Pharos", virus=2), *["Cloak"] * crowd]
    corp, _ = seated(
        Corp(
            roots=roots,
            ice={"HQ": [rezzed("Pharos", advancement=3)]},
            score_area=[card("Off the Books", agenda=2)],
        ),
        Runner(rig=rig),
    )
    covered = """cards => cards.filter(card => {
        const boxes = name => [...card.querySelectorAll(name)].map(e => e.getBoundingClientRect());
        return boxes(".counter").some(a => boxes(".stat, .cost").some(b =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
    }).map(card => card.textContent)"""
    expect(corp.page.locator(".hosted .counter")).to_have_count(6)
    assert corp.page.locator(".card").evaluate_all(covered) == []


def test_facedown_runner_cards_have_their_own_row_and_show_no_type_or_number(seated):
    rig = ["Red Team", card("Cleaver", faceup=False), card("Fall Guy", faceup=False)]
    corp, runner = seated(Corp(), Runner(identity="Apex", rig=rig), turn="runner")
    expect(runner.region("Facedown").locator(".card")).to_have_text(["Cleaver", "Fall Guy"])
    expect(corp.region("Facedown").locator(".card")).to_have_text(["", ""])
    expect(runner.region("Resources").locator(".card")).to_have_text(["Red Team"])
    runner.card("Cleaver").hover()
    expect(runner.page.get_by_role("tooltip")).to_contain_text("none of this applies")
