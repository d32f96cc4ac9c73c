"""Ordering, picking and naming cards, and choosing among triggers."""

from playwright.sync_api import expect

from rezzed.testing import Corp, Runner, card, rezzed

TOP = ["Tithe", "Ping", "Sprint", "Palisade", "Loki"]


def dialog(person):
    return person.page.get_by_role("dialog")


def in_order(person):
    return dialog(person).locator(".title")


def drag(person, title, onto):
    start, end = (person.card(each).bounding_box() for each in (title, onto))
    mouse = person.page.mouse
    mouse.move(start["x"] + 40, start["y"] + 40)
    mouse.down()
    mouse.move(end["x"] + 40, end["y"] + 40, steps=8)
    mouse.up()


def test_cards_are_ordered_by_drag_or_keys_and_nothing_counts_until_confirmed(seated):
    corp, runner = seated(Corp(deck=TOP), Runner(hand=["Indexing"]), turn="runner")
    runner.act("Indexing", "Play")
    runner.press("Yes")
    expect(in_order(runner)).to_contain_text(TOP)

    drag(runner, "Loki", onto="Tithe")
    expect(in_order(runner)).to_contain_text(["Loki", *TOP[:4]])
    runner.page.wait_for_timeout(100)  # A drop swallows the click that would follow it.
    runner.click("Start over")
    expect(in_order(runner)).to_contain_text(TOP)

    runner.card("Tithe").press("ArrowRight")
    runner.page.keyboard.press("ArrowRight")
    runner.card("Palisade").press("1")
    wanted = ["Palisade", "Ping", "Sprint", "Tithe", "Loki"]
    expect(in_order(runner)).to_contain_text(wanted)
    expect(corp.log).not_to_contain_text("arranges")
    runner.click("Confirm")
    expect(corp.log).to_contain_text("arranges 5 cards")
    expect(runner.region("Corp")).to_contain_text(f"In R&D: {', '.join(wanted)}")
    assert not any("palisade" in frame for frame in corp.frames)


def test_the_corp_orders_its_hand_in_the_same_dialog(seated):
    corp, runner = seated(Corp(hand=TOP[:3]), Runner(hand=["CBI Raid"]), turn="runner")
    runner.act("CBI Raid", "Play")
    corp.click("Move Sprint earlier")
    corp.click("Confirm")
    expect(corp.region("Corp")).to_contain_text("In R&D: Tithe, Sprint, Ping")
    expect(runner.meter("Corp", "HQ")).to_have_text("0/5")


def test_revealed_cards_are_picked_in_a_dialog_with_a_way_to_start_over(seated):
    grip = ["Jailbreak", "Cleaver", "Red Team", "Overclock"]
    corp, runner = seated(Corp(hand=["Invasion of Privacy"]), Runner(credits=0, hand=grip))
    corp.act("Invasion of Privacy", "Play")
    corp.press("0")
    expect(in_order(corp)).to_have_text(["Jailbreak", "Overclock", "Red Team"])
    corp.card("Jailbreak").click()
    corp.click("Start over")
    corp.card("Red Team").press("Space")
    corp.card("Overclock").click()
    corp.click("Confirm")
    expect(runner.region("Your hand").locator(".title")).to_have_text(["Jailbreak", "Cleaver"])


def test_a_card_is_named_in_a_box_that_completes_titles(seated):
    corp, runner = seated(Corp(hand=["Targeted Marketing"]))
    corp.act("Targeted Marketing", "Play")
    box = corp.page.get_by_label("Card title")
    expect(box).to_be_focused()
    box.press_sequentially("temux")
    expect(corp.region("Prompt")).to_contain_text("No card has that title.")
    expect(corp.region("Prompt").get_by_role("button", name="Confirm")).to_be_disabled()
    box.press("Backspace")
    expect(corp.page.get_by_role("option")).to_have_text(["Temüjin Contract"])
    box.press("Enter")
    expect(box).to_have_value("Temüjin Contract")
    box.press("Enter")
    expect(runner.card("Targeted Marketing")).to_contain_text("Temüjin Contract")


def test_only_triggers_whose_order_matters_are_listed(seated):
    rig = ["Technical Writer", "Replicator", "Bazaar"]
    _, runner = seated(Corp(), Runner(rig=rig, hand=["Spy Camera"] * 2), turn="runner")
    runner.act("Spy Camera", "Install")
    expect(runner.region("Prompt").locator(".choice b")).to_have_text(["Replicator", "Bazaar"])


def test_a_score_lets_the_runner_order_their_triggers(seated):
    corp, runner = seated(
        Corp(
            roots={
                "Server 1": [card("Hostile Takeover", advancement=2)],
                "Server 2": ["Offworld Office"],
            }
        ),
        Runner(identity="Leela Patel", rig=["Gang Sign"]),
    )
    corp.press("Score Hostile Takeover")
    runner.press("Leela Patel")
    runner.region("Access").get_by_role("button", name="Steal").click()
    expect(corp.meter("Runner", "Points")).to_have_text("2/7")


def test_adam_picks_his_directives_before_the_game(server, person):
    corp, runner = person("Corp player"), person("Runner player")
    cards = ["Safety First", "Find the Truth", "Sure Gamble", "Bazaar", "Overclock", "Mayfly"]
    cards += ["Technical Writer", "Plascrete Carapace", "T400 Memory Diamond", "Verbal Plasticity"]
    cards += ["Smartware Distributor", "Jailbreak", "Always Be Running", "Fan Site", "Fall Guy"]
    deck = "\n".join(["Adam: Compulsive Hacker", *(f"3 {title}" for title in cards)])
    runner.join(corp.host(server.url), deck=deck)
    chosen = ["Always Be Running", "Find the Truth", "Safety First"]
    for title in chosen:
        runner.card(title).click()
    runner.click("Confirm")
    expect(corp.region("Resources").locator(".title")).to_have_text(chosen)
    expect(corp.question).to_contain_text("Keep this hand")


def test_an_install_from_the_heap_can_go_onto_a_host(seated):
    corp, runner = seated(
        Corp(), Runner(rig=["Clone Chip", "Leprechaun"], heap=["Cleaver"]), turn="runner"
    )
    runner.act("Clone Chip", "Install")
    runner.press("Install on Leprechaun")
    expect(corp.region("Programs").locator(".hosted .title")).to_contain_text(["Cleaver"])
    expect(corp.meter("Runner", "Memory")).to_have_text("1/4")


def test_damage_is_prevented_a_point_at_a_time(seated):
    corp, runner = seated(
        Corp(roots={"Server 1": [card("Orbital Superiority", advancement=4)]}),
        Runner(tags=1, hand=["Unity"], rig=[card("Plascrete Carapace", power=4)]),
    )
    corp.press("Score")
    for left in (4, 3, 2):
        expect(runner.question).to_contain_text(f"about to take {left} meat damage")
        runner.press("Prevent 1 meat damage")
    expect(runner.question).to_contain_text("about to take 1 meat damage")
    runner.press("Let it happen")
    expect(corp.log).to_contain_text("takes 1 meat damage and loses Unity")


def test_agendas_are_swapped_by_picking_them_in_the_score_areas(seated):
    corp, _ = seated(
        Corp(hand=["Exchange of Information"], score_area=["Hostile Takeover", "Breaking News"]),
        Runner(tags=1, score_area=["Government Takeover"]),
    )
    corp.act("Exchange of Information", "Play")
    corp.card("Breaking News").click()
    corp.press("Confirm")
    expect(corp.meter("Corp", "Points")).to_have_text("7/7")


def test_an_accessed_card_is_shown_while_another_card_asks_about_it(seated):
    corp, runner = seated(
        Corp(deck=["Offworld Office"]), Runner(rig=["Film Critic"]), turn="runner"
    )
    runner.run("R&D")
    runner.press("Continue")
    expect(runner.question).to_contain_text("Film Critic")
    expect(runner.card("Offworld Office", "Accessed card")).to_be_in_viewport(ratio=1)
    assert "offworld" not in "".join(corp.frames)
    runner.press("No")
    expect(runner.card("Offworld Office", "Access")).to_be_visible()
    expect(runner.region("Accessed card")).to_have_count(0)


def test_an_interrupt_keeps_its_question_readable_and_the_accessed_card_in_sight(seated):
    rig = [*[card("Plascrete Carapace", power=4)] * 2, "New Angeles City Hall"]
    _, runner = seated(
        Corp(identity="BANGUN", roots={"Server 1": [card("Offworld Office", faceup=True)]}),
        Runner(hand=["Unity"] * 3, rig=rig),
        turn="runner",
    )
    runner.run("Server 1")
    runner.press("Continue")
    expect(runner.question).to_contain_text("meat damage")
    expect(runner.card("Offworld Office", "Accessed card")).to_be_visible()
    lines = "text => text.offsetHeight / parseFloat(getComputedStyle(text).lineHeight)"
    assert round(runner.question.evaluate(lines)) <= 2
    for button in runner.region("Prompt").get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_buttons_for_copies_of_a_card_say_where_each_is(seated):
    ready = [card("Hostile Takeover", advancement=2)]
    corp, _ = seated(Corp(roots={"Server 1": ready, "Server 2": ready}))
    corp.press("Score Hostile Takeover (Server 2)")
    expect(corp.region("Server 2")).to_have_count(0)
    expect(corp.region("Prompt").get_by_text("Score")).to_have_text("Score Hostile Takeover")


def test_a_subroutine_of_ice_that_is_not_being_encountered_can_be_chosen(seated):
    ice = {"HQ": [rezzed("Wormhole")], "R&D": [rezzed("Tithe")]}
    corp, runner = seated(Corp(ice=ice), Runner(), turn="runner")
    runner.run("HQ")
    runner.press("Fire unbroken subs")
    runner.click("Done marking")
    corp.press("Gain 1")
    expect(runner.meter("Corp", "Credits")).to_have_text("6")


def test_a_payment_starts_filled_in_and_one_click_moves_a_credit(seated):
    rig = [card("Paladin Poemu", credit=2)]
    _, runner = seated(Corp(), Runner(rig=rig, hand=["Cleaver", "Unity"]), turn="runner")
    runner.act("Cleaver", "Install")
    expect(runner.page.locator(".stepper output")).to_have_text(["2/2", "1/5"])
    runner.press("More from Credit pool")
    runner.press("Confirm")
    expect(runner.meter("Runner", "Credits")).to_have_text("3")
    runner.act("Unity", "Install")
    runner.press("Confirm")
    expect(runner.meter("Runner", "Credits")).to_have_text("1")


def test_a_card_that_plays_from_archives_stands_beside_the_hand(seated):
    roots = {f"Server {n}": ["Offworld Office"] for n in range(1, 5)}
    corp, _ = seated(Corp(archives=["Petty Cash"], hand=["Tithe"], roots=roots))
    expect(corp.region("Cards to choose from")).to_have_count(0)
    corp.act(corp.card("Petty Cash", "From Archives"), "Play")
    expect(corp.meter("Corp", "Credits")).to_have_text("7")


def test_a_yes_can_be_given_for_every_time(seated):
    _, runner = seated(Corp(), Runner(hand=["Leech"] * 3, rig=["Cookbook"]), turn="runner")
    runner.act(runner.card("Leech", "Your hand"), "Install")
    runner.page.get_by_label("Every time").check()
    runner.press("Yes")
    runner.act(runner.card("Leech", "Your hand"), "Install")
    expect(runner.log.get_by_text("virus counter")).to_have_count(2)
    runner.click("Menu")
    runner.click("Ask me again about Cookbook")
    runner.page.keyboard.press("Escape")
    runner.act(runner.card("Leech", "Your hand"), "Install")
    expect(runner.question).to_contain_text("Cookbook")
