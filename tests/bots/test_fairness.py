"""The bot's choice depends on what its seat knows, and on its seed."""

from random import Random

import pytest
from msgspec.structs import replace

from rezzed.bots import verify
from rezzed.bots.random_bot import RandomBot
from rezzed.bots.selfplay import Plan, play_many
from rezzed.bots.standard.worlds import Worlds
from rezzed.cards import LIBRARY
from rezzed.decks.built_in import ready_to_play
from rezzed.decks.formats import Format
from rezzed.engine import knowledge
from rezzed.engine.library import Library
from rezzed.engine.not_automated import not_automated
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import thaw
from rezzed.engine.terms import Side
from rezzed.table import sight
from rezzed.table.table import Table
from rezzed.testing import Corp, Runner, card, rezzed
from tests.bots.props import advice
from tests.table.props import ARCHIVES, HQ, asked, everything_sent, pick
from tests.tables import table_at

PAIRS = [
    ("boosted_corp", "boosted_runner"),
    ("worlds_2025_corp_au_co", "worlds_2025_runner_hoshiko_shiro"),
    ("worlds_2025_corp_epiphany_analytica", "worlds_2025_runner_esa_afontov"),
]


def shown(table, seed=0):
    """Keys hold indexes, which differ where cards are swapped. A prompt's ids don't."""
    found = advice(table, seed)
    return table.picks_for(found.keys), found.what, found.why


def differences(decks, seed, most):
    """Follows a random game, beside twins in which what one seat can't know is swapped."""
    random = Random(seed)
    table = Table.deal(*(ready_to_play()[id] for id in decks), random.randbytes(32))
    bot, twin, compared, found = RandomBot(random), None, 0, []
    while (decision := table.referee.decision) and compared < most:
        if decision.at_rest:
            twin = verify.Twin(table, sight.VIEWER[random.choice(list(Side))], random)
        if twin and twin.swapped and sight.SEAT[twin.viewer] is decision.seat:
            compared += 1
            found += [decision.prompt] * (shown(table) != shown(twin.table))
        keys = bot.keys(table)
        twin = twin if twin and twin.can_follow(table, keys) else None
        updates = table.answer(keys)
        twin = twin if twin and twin.follow(table, keys, updates) else None
    assert compared >= min(most, 15)
    return found


@pytest.mark.parametrize("decks", PAIRS)
@pytest.mark.parametrize("most", [15, pytest.param(80, marks=pytest.mark.slow)])
def test_swapping_cards_that_it_cannot_know_changes_nothing(decks, most):
    assert differences(decks, most, most) == []


def test_that_test_catches_a_bot_that_peeks(monkeypatch):
    monkeypatch.setattr(Worlds, "_hides", lambda self, game, card: False)
    assert differences(PAIRS[0], 15, 15) != []


def test_another_decklist_and_another_key_change_nothing():
    def position(root, ice, rest, key):
        corp = Corp(
            roots={"Server 1": [card(root, advancement=2)]},
            ice={"HQ": [ice]},
            hand=[rest] * 3,
            deck=[rest] * 20,
        )
        stack = ["Cleaver", "Sure Gamble", "Unity", "VRcation"][:: 1 if key else -1]
        runner = Runner(hand=["Jailbreak", "Carmen", "Overclock", "VRcation"], deck=stack)
        referee = table_at(corp, runner, "runner").referee
        state = thaw(referee.snapshot)
        state.key = bytes([key] * 32)
        return Table(Referee(state, referee.game.library))

    one = position("Offworld Office", "Palisade", "Send a Message", 0)
    other = position("Urtica Cipher", "Archer", "Hedge Fund", 7)
    assert [shown(one, seed) for seed in range(5)] == [shown(other, seed) for seed in range(5)]


def test_it_cannot_follow_a_card_that_it_saw_in_hq_into_a_server():
    def position(installs_the_same):
        hand = {"nico_campaign", "regolith_mining_license"}
        corp = Corp(
            hand=["Nico Campaign", "Regolith Mining License"],
            ice={"Archives": [rezzed("Ansel 1.0")], "Server 1": [rezzed("Palisade")]},
            deck=["Ping"] * 45,
        )
        runner = Runner(credits=2, rig=["Unity", "Cleaver"], hand=["Sure Gamble"] * 5)
        table = table_at(corp, runner, "runner")
        pick(table, "run", server=HQ)
        pick(table, "continue")
        accessed = asked(table)[1].source
        pick(table, "pass")
        pick(table, "run", server=ARCHIVES)
        pick(table, "pass")
        pick(table, "card", "unity")
        pick(table, "card", accessed if installs_the_same else (hand - {accessed}).pop())
        pick(table, "install", server=1)
        pick(table, "jack_out")
        return table

    one, other = position(True), position(False)
    assert everything_sent(one, "runner") == everything_sent(other, "runner")
    assert shown(one) == shown(other)


def test_it_goes_on_after_a_card_that_is_not_automated_is_named():
    printed = replace(LIBRARY["cleaver"].printed, id="aaa_by_hand", title="By Hand")
    corp = Corp(hand=["Targeted Marketing"], ice={"HQ": ["Tithe"]}, clicks=1)
    table = table_at(corp, library=Library([*LIBRARY.values(), not_automated(printed)]))
    for kind in ("play", "aaa_by_hand"):
        pick(table, kind)
    assert (asked(table)[0], bool(shown(table)[0])) == ("runner", True)


def test_it_does_not_see_the_corps_psi_bid():
    def bids(corp_bid):
        table = table_at(Corp(roots={"HQ": [rezzed("Caprice Nisei")]}), turn="runner")
        pick(table, "run", server=HQ)
        pick(table, corp_bid)
        return [advice(table, seed).keys for seed in range(12)]

    assert bids("0") == bids("2")
    assert len(set(bids("0"))) == 3


def test_a_world_holds_no_secret_choice_or_hidden_card():
    table = table_at(Corp(identity="Méliès U", hand=["Tithe"], deck=["Ping"] * 3, clicks=1))
    pick(table, "credit")
    pick(table, "choice:1")
    referee = table.referee
    assert any("guess" in each.ability for each in referee.game.state.lingering)
    worlds = Worlds(referee.snapshot, [], referee.game.library, Side.RUNNER, [], Random(0))
    for game in (worlds.present.game, worlds.open(0).game):
        hidden = [
            c for c in game.cards if c.owner == "corp" and not knowledge.knows(Side.RUNNER, c)
        ]
        assert ({each.id for each in hidden}, game.state.lingering) == ({"?corp"}, [])
        assert game.state.key != referee.game.state.key


@pytest.mark.slow
def test_a_seed_fixes_a_game_in_any_process():
    plan = Plan(seed=3, corp_bot="standard", runner_bot="easy")
    here, there = play_many(plan, 2), play_many(plan, 2, jobs=2)
    assert (here.errors, here.digest) == (0, there.digest)


@pytest.mark.slow
@pytest.mark.parametrize("format", ["standard", "casual"])
def test_it_plays_any_deck_to_the_end(format):
    plan = Plan(seed=1, format=Format(format), corp_bot="standard", runner_bot="standard")
    assert play_many(plan, 2).failures == []
