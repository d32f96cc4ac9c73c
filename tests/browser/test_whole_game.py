"""Whole games, played by clicking. A seeded bot picks each play from that browser's frames."""

import re
from functools import cache
from random import Random
from urllib.parse import urlsplit

import msgspec
import pytest
from playwright.sync_api import expect

from rezzed.bots.random_bot import RandomBot
from rezzed.cards import LIBRARY
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.decks.formats import Format
from rezzed.decks.random_deck import random_deck
from rezzed.engine.terms import Side
from rezzed.table import pacing
from rezzed.table.setting import USUAL_VIEWERS
from rezzed.table.table import Table
from rezzed.table.view import View, Viewer
from tests.browser.hands import Toucher, Typist
from tests.browser.witness import Witness

EVENTS = ["Corp rezzes", "Runner breaks", "accesses", "net damage", "Runner steals", "Corp scores"]


@cache
def eventful_seed():
    """The first whose game is short and has all of those, whatever the rules' details are now."""
    for seed in range(1000):
        table = Table.deal(STARTER_CORP, STARTER_RUNNER, seed.to_bytes(32))
        bot = RandomBot(Random(seed))
        for _ in range(220):
            if decision := table.referee.decision:
                table.submit(decision.seat, bot.answer(table.view(Viewer(decision.seat))))
        log = " ".join("".join(p for p in e.parts if isinstance(p, str)) for e in table.log)
        if table.referee.decision is None and all(event in log for event in EVENTS):
            return seed
    raise AssertionError("no game had them all")


def clicked_through(table, people, seed):
    """Plays to the end, pausing whenever every browser has caught up."""
    bot = RandomBot(Random(seed))
    while True:
        for viewer, person in people.items():
            person.catch_up(table.sync(viewer).number)
        yield
        if (waiting := people["corp"].view.get("waiting")) is None:
            return
        person, before = people[waiting], table.sync(Viewer(waiting)).number
        picks = bot.answer(msgspec.convert(person.view, View)).picks
        person.answer(person.view["prompt"], picks)
        person.catch_up(before + 1)


@pytest.fixture
def play_out(server, person, monkeypatch):
    monkeypatch.setattr(pacing, "BEAT_SECONDS", 60)  # So that a click is never too late.

    def play(corp_deck, runner_deck, seed):
        server.fix_shuffles(seed.to_bytes(32))
        people = {Viewer(side): person(side.word) for side in Side}
        corp, runner = people.values()
        link = corp.host(server.url, deck=corp_deck)
        runner.join(link, deck=runner_deck)
        for _ in clicked_through(server.table(link.rpartition("/")[2]), people, seed):
            pass
        expect(corp.region("Result")).to_be_visible()

    return play


@pytest.mark.slow
def test_two_play_while_a_third_watches_and_no_frame_holds_a_hidden_card(
    server, person, monkeypatch
):
    seed = eventful_seed()
    server.fix_shuffles(seed.to_bytes(32))
    witness = Witness(monkeypatch)
    people = {viewer: person(viewer.title()) for viewer in USUAL_VIEWERS}
    corp, runner, spectator = people.values()
    link = corp.host(server.url)
    runner.join(link)
    spectator.watch(link)

    checked = dict.fromkeys(people, 0)
    for _ in clicked_through(server.table(link.rpartition("/")[2]), people, seed):
        for viewer, each in people.items():
            assert witness.leaks(viewer, each.frames[checked[viewer] :], each.view) == []
            checked[viewer] = len(each.frames)

    assert min(checked.values()) > 50
    winner = witness.game.state.result.winner
    expect(people[winner].region("Result")).to_contain_text("You win")
    expect(spectator.region("Result")).to_contain_text(f"The {winner.word} wins")
    for each in people.values():
        for event in EVENTS:
            expect(each.log).to_contain_text(event)
        # Nothing about the game came by any other way.
        paths = {urlsplit(url).path for url in each.responses if url.startswith("http")}
        api = r"cards|commands|site|guests|chat/general|me|(me/)?(decks|games)|decks/check"
        api += r"|games/[\w-]+(/join|/deck|/turns)?"
        others = rf"/|/assets/.*|/games/[\w-]+|/api/v1/({api})"
        assert [path for path in paths if not re.fullmatch(others, path)] == []

    # The Corp's own frames, had the Runner been sent them, would not have passed.
    assert witness.leaks("runner", corp.frames, corp.view) != []


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "pointers"), [(Toucher, {"touch"}), (Typist, set())])
def test_a_whole_game_needs_no_mouse(server, person, monkeypatch, kind, pointers):
    monkeypatch.setattr(pacing, "BEAT_SECONDS", 60)
    server.fix_shuffles((seed := eventful_seed()).to_bytes(32))
    people = {Viewer(side): person(side.word, kind) for side in Side}
    corp, runner = people.values()
    corp.page.goto(server.url)
    corp.click("New game")
    corp.enter_text(corp.page.get_by_label("Your name"), corp.name)
    corp.click("Open the game")
    corp.click("Ready")
    runner.page.goto(link := corp.page.url)
    runner.enter_text(runner.page.get_by_label("Your name"), runner.name)
    runner.click("Take the")
    runner.click("Ready")
    runner.watch_for_board()

    for _ in clicked_through(server.table(link.rpartition("/")[2]), people, seed):
        pass
    for each in people.values():
        expect(each.region("Result")).to_be_visible()
        for event in EVENTS:
            expect(each.log).to_contain_text(event)
        assert each.pointers == pointers


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_pasted_decks_of_any_cards_can_be_played_to_the_end(play_out, seed):
    def pasted(side):
        deck = random_deck(side, Format.CASUAL, Random(seed))
        cards = {deck.identity: 1, **deck.cards}
        return "\n".join(f"{n} {LIBRARY[id].printed.title}" for id, n in cards.items())

    play_out(pasted(Side.CORP), pasted(Side.RUNNER), seed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("year", "corp", "runner"),
    [
        (2013, "Engineering the Future", "Andromeda"),
        (2013, "Making News", "Kate Mac McCaffrey"),
        (2016, "Controlling the Message", "MaxX"),
        (2016, "Controlling the Message", "Whizzard"),
        (2025, "AU Co.", "Hoshiko Shiro"),
        (2025, "Epiphany Analytica", "Esa Afontov"),
    ],
)
def test_championship_decks_can_be_played_to_the_end(play_out, year, corp, runner):
    play_out(f"Worlds {year} Corp: {corp}", f"Worlds {year} Runner: {runner}", seed=0)
