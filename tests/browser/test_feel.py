"""Slow lines, double clicks, touch, sound, motion and weight."""

import pytest
from playwright.sync_api import expect

from rezzed.testing import Corp, Runner
from tests.browser.hands import Toucher

HOLD_BACK = """() => {
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)); };
    window.letGo = () => { WebSocket.prototype.send = send; held.forEach(each => each()); };
}"""
COUNT_TONES = """() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) { tones += 1; start.call(this, at); };
}"""


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_a_phone(seated, *position, **terms):
    people = seated(*position, touch=True, **terms)
    for each in people:
        each.page.set_viewport_size({"width": 390, "height": 844})
        expect(each.page.locator(".table")).to_contain_class("tall")
    return people


def test_a_click_shows_before_the_server_has_heard_of_it(seated):
    corp, _ = seated(Corp(hand=["Hedge Fund"]))
    corp.page.evaluate(HOLD_BACK)
    corp.press("Wait at next window")
    expect(corp.page.locator(".wait")).to_have_attribute("aria-pressed", "true")
    corp.act("Hedge Fund", "Play")
    expect(corp.card("Hedge Fund")).to_contain_class("sent")
    expect(corp.page.locator(".menu")).to_have_count(0)
    corp.press("Gain 1")
    corp.page.evaluate("letGo()")
    expect(corp.meter("Corp", "Credits")).to_have_text("9")
    expect(corp.meter("Corp", "Credits")).to_have_attribute("data-change", "+4")
    assert not any(each["type"] == "error" for each in corp.messages)


def test_the_second_half_of_a_double_click_does_not_answer_the_next_prompt(seated):
    corp, _ = seated()
    mouse = corp.page.mouse
    mouse.move(*centre(corp.page.locator('[data-choice="credit"]')))
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        expect(corp.meter("Corp", "Credits")).to_have_text("6")
    corp.press("Draw")
    expect(corp.meter("Corp", "HQ")).to_have_text("1/5")
    expect(corp.meter("Corp", "Clicks")).to_have_text("1")


def test_a_finger_reads_cards_without_hovering(seated):
    corp, runner = on_a_phone(seated, Corp(hand=["Hedge Fund"]))
    corp.card("Hedge Fund").tap()
    expect(corp.page.locator(".menu")).to_contain_text("Gain 9")
    corp.page.locator(".menu .choice").tap()

    runner.page.get_by_role("button", name="Whole log").tap()
    runner.log.get_by_text("Hedge Fund").first.tap()
    expect(runner.page.get_by_role("tooltip")).to_contain_text("Gain 9")
    toggle = runner.page.locator(".talk-toggle")
    runner.page.touchscreen.tap(*centre(toggle))
    expect(runner.page.get_by_role("tooltip")).to_have_count(0)
    expect(toggle).to_have_attribute("aria-expanded", "true")


def test_holding_a_card_shows_it_and_does_not_pick_it(seated):
    corp, _ = on_a_phone(seated, Corp(hand=["Hedge Fund", *["Ping"] * 5], clicks=1))
    corp.page.locator('[data-choice="credit"]').tap()
    expect(corp.question).to_contain_text("iscard")
    x, y = centre(corp.card("Hedge Fund"))
    finger = corp.context.new_cdp_session(corp.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(corp.page.get_by_role("tooltip")).to_contain_text("Gain 9")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(corp.page.get_by_role("tooltip")).to_be_visible()
    corp.page.touchscreen.tap(x, y)
    expect(corp.page.get_by_role("tooltip")).to_have_count(0)
    expect(corp.card("Hedge Fund")).to_have_attribute("aria-pressed", "false")


def test_a_deck_is_built_on_a_phone(server, person):
    kit = person("Kit", Toucher)
    kit.page.goto(f"{server.url}/decks/new")
    for typed, title in (("reality plus", "Reality Plus"), ("hedge", "Hedge Fund")):
        kit.region("Editor").locator("input").first.fill(typed)
        kit.hit(kit.page.get_by_role("option").get_by_text(title))
    kit.hit(kit.region("Deck").get_by_role("button", name="Add a copy"))
    kit.click("Save")
    expect(kit.region("This deck").get_by_role("status")).to_have_text("Saved.")
    expect(kit.region("Deck").locator(".copies")).to_have_text("2")


def test_a_play_makes_a_sound_unless_the_volume_is_off(seated):
    corp, _ = seated()
    corp.click("Menu")
    corp.page.get_by_label("Volume").fill("0")
    corp.page.keyboard.press("Escape")
    corp.page.evaluate(COUNT_TONES)
    corp.press("Gain 1")
    expect(corp.meter("Corp", "Credits")).to_have_text("6")
    assert corp.page.evaluate("tones") == 0
    corp.page.evaluate("localStorage.setItem('rezzed.volume', '30')")
    corp.press("Gain 1")
    corp.page.wait_for_function("() => tones > 0")


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_for_those_who_ask(seated, wish, moves):
    corp, _ = seated(Corp(deck=["Ping"]), Runner())
    corp.page.emulate_media(reduced_motion=wish)
    corp.page.evaluate("""() => {
        window.moved = false;
        new MutationObserver(() => {
            const frames = document.getAnimations().flatMap(each => each.effect.getKeyframes());
            moved ||= frames.some(each => each.translate || each.scale || each.transform);
        }).observe(document.body, { childList: true, subtree: true });
    }""")
    corp.press("Draw")
    expect(corp.card("Ping")).to_be_attached()
    assert corp.page.evaluate("moved") is moves


def test_animations_need_no_layout(seated):
    corp, _ = seated(Corp(), Runner())
    animated = corp.page.evaluate("""() => [...document.styleSheets]
        .flatMap(sheet => [...sheet.cssRules])
        .filter(rule => rule instanceof CSSKeyframesRule)
        .flatMap(rule => [...rule.cssRules].flatMap(frame => [...frame.style]))""")
    assert set(animated) == {"opacity", "scale", "transform"}


def test_the_first_page_is_light_and_the_cards_are_fetched_once(server, person):
    kit = person("Kit")
    sizes = """ending => performance.getEntriesByType("resource")
        .filter(each => each.name.endsWith(ending)).map(each => each.transferSize)"""
    kit.page.goto(server.url)
    expect(kit.region("Games")).to_be_visible()
    assert 50_000 < sum(kit.page.evaluate(sizes, ".js")) <= 250_000
    assert sum(kit.page.evaluate(sizes, "/cards")) > 50_000
    kit.page.goto(f"{server.url}/decks")
    expect(kit.page.locator(".deck-row").first).to_be_visible()
    assert [size < 1000 for size in kit.page.evaluate(sizes, "/cards")] == [True]
