"""A person at a browser. They know only what is on their page."""

import json
import re

from playwright.sync_api import expect

from tests.server.client import PASSWORD
from tests.views import merge


class Person:
    def __init__(self, browser, name, width=1366, height=768, touch=False):
        self.name = name
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=touch, is_mobile=touch
        )
        self.context.set_default_timeout(15_000)
        self.page = page = self.context.new_page()
        self.frames = []
        self.view = None
        self._number = -1
        self.responses = []
        self.faults = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        page.on("response", lambda response: self.responses.append(response.url))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))

    def _keep(self, frame):
        self.frames.append(frame)
        message = json.loads(frame)
        if message["type"] in ("sync", "update"):
            self._number = message["number"]
            self.view = message.get("view") or merge(self.view, message["patch"])

    @property
    def messages(self):
        return [json.loads(frame) for frame in self.frames]

    def catch_up(self, number):
        """Wait for that update to arrive."""
        for _ in range(3000):
            if self._number >= number:
                return
            self.page.wait_for_timeout(5)
        raise AssertionError(f"{self.name} never got update {number}")

    def pick_deck(self, deck="Starter"):
        """The deck is a built-in one's name, or a list."""
        is_list = "\n" in deck
        self.page.get_by_role("radio", name="Your own" if is_list else deck).check()
        if is_list:
            self.page.get_by_label("Decklist").fill(deck)

    def ready(self, deck="Starter"):
        self.pick_deck(deck)
        self.click("Ready")

    def open_game(self, url, side="Corp", kind="casual", bot=False):
        """As a new guest, as far as the waiting room."""
        self.page.goto(url)
        self.click("Play a bot" if bot else "New game")
        self.page.get_by_label("Your name").fill(self.name)
        self.page.get_by_role("radio", name=side).check()
        self.page.get_by_label("Table", exact=True).select_option(kind)
        self.click("Pick a deck" if bot else "Open the game")

    def host(self, url, side="Corp", deck="Starter", kind="casual"):
        """Returns the invite link."""
        self.open_game(url, side, kind)
        self.ready(deck)
        expect(self.page.get_by_role("button", name="Change deck")).to_be_visible()
        return self.page.get_by_label("Invite link").input_value()

    def join(self, link, deck="Starter"):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(self.name)
        self.click("Take the")
        self.ready(deck)
        self.watch_for_board()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def enter(self, url, way):
        """By "Register" or "Log in"."""
        self.page.goto(url)
        self.follow(way)
        self.page.get_by_label("Name", exact=True).fill(self.name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.click(way)
        expect(self.region("Games")).to_be_visible()

    def forgive(self, expected):
        self.faults = [each for each in self.faults if expected not in each]

    def say(self, text):
        box = self.page.get_by_label("Chat", exact=True)
        box.fill(text)
        with self.page.expect_response(lambda r: "/chat" in r.url and r.request.method == "POST"):
            box.press("Enter")

    def command(self, text):
        self.page.get_by_label("Chat", exact=True).press_sequentially(f"{text}\n")

    def watch(self, link):
        self.page.goto(link)
        self.watch_for_board()

    def watch_for_board(self):
        expect(self.page.locator(".table")).to_be_visible(timeout=15_000)

    def click(self, name):
        self.hit(self.page.get_by_role("button", name=name))

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def card(self, title, within=None):
        scope = self.region(within) if within else self.page
        face = self.page.locator(".face").and_(self.page.get_by_label(title))
        return scope.locator(".card", has=face).first

    def act(self, target, action):
        """Open a card's or a server's menu, and pick from it."""
        (self.card(target) if isinstance(target, str) else target).click()
        self.page.locator(".menu").get_by_role("button", name=action).first.click()

    def run(self, server):
        self.act(self.region(server).locator(".server-head"), "Run step by step")

    def press(self, name):
        self.hit(self.region("Prompt").get_by_role("button", name=name))

    def break_with(self, name):
        self.region("Ways to break").get_by_role("button", name=name).click()

    def hit(self, target):
        """All of `answer` goes through this."""
        target.click()

    def enter_text(self, box, text):
        box.fill(text)

    def put_first(self, item):
        item.press("Home")

    def answer(self, prompt, picks):
        """Give an answer to the prompt, wherever the board puts its choices."""
        page = self.page
        expect(page.locator(".table")).to_have_attribute("data-prompt", str(prompt["number"]))
        choices = {choice["id"]: choice for choice in prompt["choices"]}
        is_play = prompt["topic"] in ("action", "priority", "interrupt", "access")
        confirms = prompt["shape"] not in ("one", "number") or not picks
        if prompt["shape"] == "order":
            for pick in reversed(picks):
                self.put_first(page.locator(f'[data-ordered="{pick}"]'))
            picks = []
        if prompt["shape"] == "split":
            while (less := page.locator(".stepper button:enabled", has_text="−")).count():
                self.hit(less.first)
        for choice in (choices[pick] for pick in picks):
            button = page.locator(f'[data-choice="{choice["id"]}"]')
            if prompt["shape"] == "split":
                stepper = page.locator(".stepper").nth(list(choices).index(choice["id"]))
                self.hit(stepper.get_by_text("+"))
            elif prompt["shape"] == "card_name":
                self.enter_text(page.get_by_label("Card title"), choice["label"])
            elif "names" in choice:
                self.hit(button)
                confirms = True
            elif prompt["shape"] == "number" and not button.count():
                self.enter_text(self.region("Prompt").get_by_role("spinbutton"), choice["label"])
                self.press("Confirm")
            elif button.count():
                self.hit(button)
                if choice.get("label") == "Fire unbroken subs":
                    self.click("Done marking")
                if choice.get("idle") and prompt["topic"] != "access":
                    self.hit(button)
            elif not is_play:
                self._touch(choice.get("host") or choice["card"])
                confirms = prompt["topic"] != "candidate"
            elif "card" in choice:
                id = re.sub(rf"\b{choice['card']}\b", self._touch(choice["card"]), choice["id"])
                self.hit(page.locator(f'[data-choice="{id}"]'))
            else:
                self.hit(page.locator(f'[data-server="{choice["server"]}"]'))
                self.hit(button)
        if confirms:
            self.hit(page.locator("[data-confirm]"))

    def _touch(self, handle):
        """Or the copy that stands for it, in a stack or a tray. Returns which."""
        cards, page = self.view["cards"], self.page
        if (stack := page.locator(f'[data-under~="{handle}"]')).count():
            handle = stack.get_attribute("data-card")
        elif not page.locator(f'[data-card="{handle}"]').count():
            copies = (each for each in cards if cards[each] == cards[handle])
            handle = next(e for e in copies if page.locator(f'.tray [data-card="{e}"]').count())
        self.hit(page.locator(f'[data-card="{handle}"]').last)
        return handle

    def meter(self, side, name):
        return self.region(side).locator(".meter", has_text=name).locator("dd")

    @property
    def question(self):
        return self.page.locator(".question")

    @property
    def log(self):
        return self.page.get_by_role("log")
