"""People who have no mouse."""

import time

from playwright.sync_api import expect

from tests.browser.person import Person

_ECHO_SECONDS = 0.32
_AREAS = {".held": "h", ".servers": "s", ".rig": "r", ".prompt": "p"}


class _Watched(Person):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.pointers = set()
        self._last = None, 0
        self.page.expose_function("pointed", lambda kind: self.pointers.add(kind))
        self.page.add_init_script(
            "addEventListener('pointerdown', event => pointed(event.pointerType), true)"
        )

    def _pause_before(self, what):
        """Any sooner, and the page would take it for a slip."""
        if what == self._last[0]:
            time.sleep(max(self._last[1] + _ECHO_SECONDS - time.monotonic(), 0))


class Toucher(_Watched):
    def __init__(self, browser, name):
        super().__init__(browser, name, 390, 844, touch=True)

    def hit(self, target):
        self._pause_before("tap")
        target.tap()
        self._last = "tap", time.monotonic()

    def put_first(self, item):
        earlier = item.locator("..").get_by_role("button", name="earlier")
        while earlier.is_enabled():
            self.hit(earlier)


class Typist(_Watched):
    """They press a button's own key if it shows one, and otherwise find their way to it."""

    def hit(self, target):
        expect(target).to_be_enabled()
        if key := target.get_attribute("aria-keyshortcuts"):
            self._pause_before(key)
            self.page.keyboard.press(key)
            self._last = key, time.monotonic()
        else:
            self._go_to(target)
            self.page.keyboard.press("Enter")

    def enter_text(self, box, text):
        self._go_to(box)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(text)

    def put_first(self, item):
        self._go_to(item)
        self.page.keyboard.press("Home")

    def _go_to(self, target):
        area = target.evaluate("(at, areas) => areas.find(each => at.closest(each))", [*_AREAS])
        self.page.keyboard.press(_AREAS[area] if area else "Tab")
        for _ in range(200):
            if target.evaluate("at => at === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {target}")
