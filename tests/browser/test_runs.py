"""Runs, by clicking."""

from playwright.sync_api import expect

from rezzed.testing import Corp, Runner, card, rezzed

SUITE = ["Cleaver", "Unity", "Carmen"]
THREE = [rezzed("Eli 1.0"), rezzed("Diviner"), rezzed("Karunā")]
COUNT_CLICKS = "window.clicks = 0; addEventListener('pointerdown', () => window.clicks++, true)"


def head(person, server):
    return person.region(server).locator(".server-head")


def test_three_rezzed_ice_take_the_runner_two_clicks_and_the_corp_none(seated):
    corp, runner = seated(Corp(ice={"R&D": THREE}), Runner(rig=SUITE, credits=12), turn="runner")
    for each in (corp, runner):
        each.page.evaluate(COUNT_CLICKS)
    head(runner, "R&D").click()
    expect(runner.page.locator(".route .total")).to_have_text(
        "Cleaver 3, Unity 2, Carmen 4: 9, leaving 3."
    )
    head(runner, "R&D").click()
    expect(runner.region("Access")).to_contain_text("Hedge Fund")
    expect(corp.meter("Runner", "Credits")).to_have_text("3")
    assert [each.page.evaluate("window.clicks") for each in (runner, corp)] == [2, 0]


def test_a_line_of_the_route_can_be_changed_and_a_rez_stops_the_plan(seated):
    corp, runner = seated(
        Corp(ice={"R&D": [rezzed("Eli 1.0"), "Whitespace"]}), Runner(rig=SUITE), turn="runner"
    )
    head(runner, "R&D").click()
    runner.page.get_by_label("Approach to Eli 1.0").select_option(label="Eli 1.0 (2 clicks)")
    expect(runner.page.locator(".route .total")).to_have_text("Eli 1.0 (2), leaving 5.")
    runner.click("Go")
    corp.press("Rez Whitespace")
    expect(runner.question).to_contain_text("Plan stopped. The Corp did something.")
    expect(runner.meter("Runner", "Clicks")).to_have_text("1")
    runner.break_with("Unity Break all")
    runner.press("Continue")
    expect(runner.region("Access")).to_be_visible()


def test_a_route_that_will_not_get_in_says_so_and_ignores_a_double_click(seated):
    _, runner = seated(Corp(ice={"R&D": [rezzed("Tollbooth")]}), Runner(credits=2), turn="runner")
    head(runner, "R&D").dblclick(delay=100)
    expect(runner.page.locator(".route")).to_contain_text("This doesn’t get you past Tollbooth.")
    expect(runner.page.get_by_role("button", name="Go anyway")).to_be_enabled()
    expect(runner.meter("Runner", "Clicks")).to_have_text("4")


def archer_with_two_broken(seated, kind):
    corp, runner = seated(
        Corp(ice={"R&D": [rezzed("Archer")]}),
        Runner(rig=["Carmen", "Cleaver"], credits=12),
        turn="runner",
        kind=kind,
    )
    runner.run("R&D")
    lines = runner.region("Encounter").get_by_role("button")
    for number in (0, 1):
        lines.nth(number).click()
        expect(lines.nth(number)).to_have_attribute("aria-pressed", "true")
    runner.break_with("Carmen Break 2")
    expect(corp.region("Encounter").locator("em")).to_have_text(["Broken"] * 2 + ["Unbroken"] * 2)
    runner.press("Fire unbroken subs")
    return corp, runner, runner.page.get_by_role("dialog")


def test_the_archer_dialog(seated):
    corp, runner, dialog = archer_with_two_broken(seated, "casual")
    expect(dialog.get_by_role("heading")).to_have_text("Archer has 4 subs (you broke 2)")
    for number in (1, 3, 4):
        dialog.locator(".subroutine").nth(number - 1).click()
    expect(dialog.locator("em")).to_have_text(["Unbroken", "Broken", "Broken", "Broken"])
    expect(dialog.get_by_role("heading")).to_have_text(
        "Archer has 4 subs (you broke 2, but have selected 3)"
    )
    runner.click("Done marking broken/unbroken subs")

    expect(runner.question).to_have_text("Go on to R&D?")
    expect(runner.meter("Corp", "Credits")).to_have_text("7")
    expect(runner.region("Programs").locator(".card")).to_have_count(2)
    for each in (corp, runner):
        expect(each.log.locator(".correction")).to_have_text(
            "Note: the Runner only broke 2 subs, but marked 3 as broken."
        )
        expect(each.log.locator(".entry:has(.icon-subroutine)")).to_have_text(["Archer: Gain 2."])


def test_going_back_from_the_dialog_fires_nothing_and_forgets_the_marks(seated):
    _, runner, dialog = archer_with_two_broken(seated, "casual")
    dialog.locator(".subroutine").last.click()
    runner.click("Go back")
    runner.press("Fire unbroken subs")
    expect(dialog.get_by_role("heading")).to_have_text("Archer has 4 subs (you broke 2)")


def test_at_a_strict_table_the_corp_is_asked_to_agree(seated):
    corp, runner, _ = archer_with_two_broken(seated, "strict")
    runner.click("Continue with nothing fired")
    expect(corp.region("Correction")).to_contain_text("The Runner wants to go on without firing")
    expect(runner.region("Encounter")).to_be_visible()
    corp.click("Agree")
    expect(runner.question).to_have_text("Go on to R&D?")


def test_the_corp_can_fire_a_subroutine_by_hand(seated):
    corp, runner = seated(Corp(ice={"R&D": [rezzed("Whitespace")]}), turn="runner")
    runner.run("R&D")
    expect(corp.region("Encounter")).to_be_visible()
    corp.act("Whitespace", "The Runner loses 3")
    expect(runner.region("Encounter").locator("em")).to_have_text(["Resolved", "Unbroken"])


def test_a_stop_at_approach_waits_for_the_corp_until_the_switch_is_on(seated):
    corp, runner = seated(Corp(ice={"R&D": [rezzed("Border Control")]}), turn="runner")
    corp.click("Menu")
    corp.click("Stops…")
    corp.page.get_by_label("Approaching ice").select_option("always")
    expect(corp.page.locator(".stops .changed")).to_have_count(1)
    corp.click("Close")

    def run_into_it():
        runner.press("Fire unbroken subs")
        runner.click("Done marking")
        expect(runner.question).to_have_text("Take an action.")

    runner.run("R&D")
    expect(runner.question).to_have_text("Waiting for the Corp…")
    corp.press("No further action")
    run_into_it()
    switch = corp.page.get_by_label("Always ‘No further action’ on rezzed ice")
    switch.click()
    expect(switch).to_be_checked()
    already = len(runner.frames)
    runner.run("R&D")
    run_into_it()
    assert '"waiting":"corp"' not in "".join(runner.frames[already:])
    assert "no_action" not in "".join(runner.frames)


def test_a_secret_order_rezzes_ice_with_no_wait(seated):
    corp, runner = seated(Corp(ice={"R&D": ["Palisade"]}), turn="runner")
    corp.card("Palisade").click()
    corp.page.get_by_label("Rez at the next chance").click()
    expect(corp.card("Palisade")).to_contain_text("Order")
    runner.run("R&D")
    expect(runner.region("Encounter")).to_contain_text("Palisade")


def test_a_trace_and_a_choice_of_credits(seated):
    corp, runner = seated(
        Corp(ice={"R&D": [rezzed("Data Raven")]}),
        Runner(rig=[card("Ghost Runner", credit=3)]),
        turn="runner",
    )
    runner.run("R&D")
    runner.press("Take 1 tag")
    runner.press("Fire unbroken subs")
    runner.click("Done marking")
    corp.press("1")
    expect(runner.question).to_contain_text("To stop the trace takes 4.")
    runner.press("4")
    expect(runner.page.locator(".stepper output")).to_have_text(["3/3", "1/5"])
    runner.press("Confirm")
    expect(corp.log).to_contain_text("The trace fails.")
    expect(corp.meter("Runner", "Credits")).to_have_text("4")


def test_ice_encountered_in_hq_shows_its_strength_and_its_card(seated):
    corp, runner = seated(Corp(hand=["Archangel"]), turn="runner")
    runner.run("HQ")
    runner.press("Continue")
    corp.press("Pay 3")
    for each in (corp, runner):
        expect(each.region("Encounter")).to_contain_text("Strength 6")
        expect(each.card("Archangel", "Accessed card")).to_be_visible()
