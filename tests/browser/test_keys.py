"""The table's keys."""

from playwright.sync_api import expect

from rezzed.testing import Corp, Runner, card, rezzed


def press(person, *keys):
    for key in keys:
        person.page.keyboard.press(key)
    person.page.wait_for_timeout(260)  # The same key, any sooner, would be taken for a slip.


def test_space_spends_no_click_even_on_a_button_that_would(seated):
    corp, _ = seated(Corp(clicks=4))
    corp.press("Gain 1")
    expect(corp.meter("Corp", "Clicks")).to_have_text("3")
    press(corp, "Space", "p", "ArrowRight", "Space")
    expect(corp.page.locator('[data-choice="credit"]')).to_be_focused()
    press(corp, "Enter")
    expect(corp.meter("Corp", "Clicks")).to_have_text("2")
    press(corp, "2")
    expect(corp.meter("Corp", "HQ")).to_have_text("1/5")
    expect(corp.meter("Corp", "Clicks")).to_have_text("1")


def test_space_passes_but_does_not_steal_for_a_click(seated):
    corp, runner = seated(
        Corp(
            ice={"Server 1": ["Tithe"]},
            roots={"Server 1": ["Offworld Office", rezzed("Strongbox")]},
        ),
        turn="runner",
    )
    runner.run("Server 1")
    expect(corp.region("Prompt")).to_contain_text("Don’t rez")
    press(corp, "Space")
    expect(runner.page.locator('[data-choice="continue"]')).to_be_visible()
    press(runner, "Space")
    expect(corp.region("Prompt")).to_contain_text("No further action")
    press(corp, "Space")
    expect(runner.card("Facedown card", "Server 1")).to_be_visible()
    runner.region("Server 1").locator(".root .card").first.click()
    expect(runner.page.locator('[data-choice="steal"]')).to_be_enabled()
    expect(runner.page.locator("[data-default]")).to_have_count(0)


def test_a_card_is_reached_by_arrows_and_played_by_a_digit(seated):
    corp, _ = seated(Corp(hand=["Ping", "Hedge Fund"], ice={"HQ": [rezzed("Tithe")]}))
    press(corp, "h", "ArrowRight")
    expect(corp.page.get_by_role("tooltip")).to_contain_text("Gain 9")
    press(corp, "Enter")
    expect(corp.page.locator(".menu .choice")).to_have_attribute("aria-keyshortcuts", "1")
    press(corp, "1")
    expect(corp.meter("Corp", "Credits")).to_have_text("9")


def test_enter_goes_to_the_chat_where_keys_are_only_text(seated):
    corp, runner = seated()
    corp.press("Gain 1")
    press(corp, "Enter")
    expect(corp.page.get_by_label("Chat", exact=True)).to_be_focused()
    corp.page.keyboard.type("1 h?\n")
    expect(runner.log).to_contain_text("1 h?")
    expect(corp.meter("Corp", "Clicks")).to_have_text("2")
    press(corp, "Escape", "?")
    expect(corp.page.get_by_role("dialog", name="Keys")).to_contain_text("never spends a click")


def test_the_keys_can_be_turned_off(seated):
    corp, _ = seated(Corp(), Runner())
    press(corp, "?")
    corp.page.get_by_label("Use these keys").uncheck()
    press(corp, "Escape", "2")
    expect(corp.page.locator("[aria-keyshortcuts]")).to_have_count(0)
    corp.press("Gain 1")
    expect(corp.meter("Corp", "Credits")).to_have_text("6")
    expect(corp.meter("Corp", "Clicks")).to_have_text("2")


def test_space_does_not_pass_over_a_score(seated):
    corp, _ = seated(Corp(clicks=1, roots={"Server 1": [card("Offworld Office", advancement=3)]}))
    corp.act("Offworld Office", "Advance")
    expect(corp.region("Prompt")).to_contain_text("End turn")
    press(corp, "Space", "1")
    expect(corp.meter("Corp", "Points")).to_have_text("2/7")


def test_space_presses_a_harmless_button_that_has_been_moved_to(seated):
    _, runner = seated(Corp(ice={"HQ": [rezzed("Palisade")]}), turn="runner")
    runner.run("HQ")
    expect(runner.question).to_contain_text("Break subroutines")
    press(runner, "Space")
    press(runner, "Shift+Tab", "Shift+Tab")
    expect(runner.page.get_by_role("button", name="Go back")).to_be_focused()
    press(runner, "Space")
    expect(runner.page.get_by_role("dialog")).to_have_count(0)
    expect(runner.region("Encounter")).to_contain_text("Unbroken")


def test_space_confirms_cards_that_were_picked_by_keys(seated):
    corp, _ = seated(Corp(hand=["Ping"] * 7, clicks=1))
    corp.press("Gain 1")
    expect(corp.question).to_contain_text("Discard 2")
    press(corp, "h", "Enter", "ArrowRight", "Enter", "Space")
    expect(corp.meter("Corp", "HQ")).to_have_text("5/5")


def test_a_key_pressed_twice_in_a_moment_acts_once(seated):
    corp, _ = seated()
    corp.page.evaluate("""async () => {
        const key = () => new KeyboardEvent("keydown", { key: "1", bubbles: true });
        const [first, second] = [key(), key()];
        const asked = () => document.querySelector(".table").dataset.prompt, before = asked();
        document.body.dispatchEvent(first);
        while (asked() === before) await new Promise(requestAnimationFrame);
        document.body.dispatchEvent(second);
    }""")
    corp.press("Draw")
    expect(corp.meter("Corp", "HQ")).to_have_text("1/5")
    expect(corp.meter("Corp", "Credits")).to_have_text("6")
