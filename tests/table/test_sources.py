"""Every log line can show the card or the rule that it comes from."""

from random import Random

import pytest

from rezzed.bots.random_bot import RandomBot
from rezzed.decks.formats import Format
from rezzed.decks.random_deck import random_deck
from rezzed.engine.rules_cited import Rule
from rezzed.engine.terms import Side
from rezzed.table.table import Table
from rezzed.testing import Corp, Runner
from tests.shared import SHARED, needs_shared
from tests.table.props import RND, RUNNER, command, pick
from tests.tables import table_at


@pytest.mark.parametrize("seed", range(4))
def test_every_line_of_a_game_has_a_card_or_a_rule(seed):
    random = Random(seed)
    decks = (random_deck(side, Format.CASUAL, random) for side in Side)
    table, bot = Table.deal(*decks, random.randbytes(32)), RandomBot(random)
    while table.referee.decision:
        table.answer(bot.keys(table))
    assert [entry for entry in table.log if bool(entry.source) == bool(entry.rule)] == []


def test_the_same_words_cite_the_rule_or_the_card_that_did_it():
    table = table_at(Corp(), Runner(hand=["Sure Gamble"]), turn="runner")
    for kind in ("credit", "play"):
        pick(table, kind)
    pick(table, "run", server=RND)
    sources = [line.source or line.rule for line in table.sync(RUNNER).log]
    assert sources == ["5.2.6b", "8.6.1", "sure_gamble", "6.1.1"]


@needs_shared
def test_each_cited_rule_exists():
    lines = (f.read_text("utf-8").splitlines() for f in (SHARED / "rules").iterdir())
    numbers = {line.partition(" ")[0] for each in lines for line in each}
    assert {rule.number for rule in Rule} - numbers == set()


def test_a_cost_that_a_card_adds_cites_that_rule_and_a_correction_cites_none():
    table = table_at(Corp(), Runner(hand=["Rejig"] * 2, rig=["Cleaver"]), "runner")
    command(table, RUNNER, "/take-net 1")
    pick(table, "play")
    cited = {str(line.parts[0])[:12]: line.rule for line in table.sync(RUNNER).log}
    assert (cited["Runner takes"], cited["Runner adds "]) == (None, "1.16.10")
