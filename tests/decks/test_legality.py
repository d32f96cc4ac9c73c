from datetime import date
from random import Random

import pytest

from rezzed.cards import LIBRARY
from rezzed.decks import formats
from rezzed.decks.built_in import BUILT_IN, championships, ready_to_play
from rezzed.decks.catalog import SHIPPED
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import problems
from rezzed.decks.random_deck import random_deck
from rezzed.decks.tally import agenda_points_needed
from rezzed.engine.terms import Side
from scripts.formats import restate
from tests.shared import SHARED, card_list, load, needs_shared

CORP, RUNNER = BUILT_IN["boosted_corp"], BUILT_IN["boosted_runner"]


def kinds(deck, identity=None, **changes):
    cards = {id: copies for id, copies in (deck.cards | changes).items() if copies}
    return [problem.kind for problem in problems(Deck(identity or deck.identity, cards))]


@pytest.mark.parametrize("deck", BUILT_IN.values(), ids=BUILT_IN)
def test_the_built_in_decks_are_legal(deck):
    assert problems(deck, Format.SYSTEM_GATEWAY) == []


@needs_shared
def test_the_built_in_decks_are_the_boxed_ones():
    boxed = [
        (d["name"], d["identity"], d["cards"]) for d in load("decks/decks.json") if not d["year"]
    ]
    assert [(deck.name, deck.identity, deck.cards) for deck in BUILT_IN.values()] == boxed


@needs_shared
def test_the_championship_decks_are_the_published_ones():
    theirs = [(d["name"], d["identity"], d["cards"]) for d in load("decks/decks.json") if d["year"]]
    assert [(d.name, d.identity, d.cards) for d in championships().values()] == theirs[::-1]


def test_every_deck_that_is_ready_to_play_needs_no_sync():
    ids = {id for deck in ready_to_play().values() for id in (deck.identity, *deck.cards)}
    assert (len(ready_to_play()), ids - LIBRARY.keys()) == (60, set())


@needs_shared
def test_the_shipped_formats_are_those_of_the_reference_data():
    assert formats.shipped() == restate(SHARED / "netrunnerdb", formats.shipped().as_of)


@needs_shared
@pytest.mark.parametrize(
    ("format", "name"),
    [("system_gateway", "gateway"), ("standard", "standard")],
)
def test_todays_pools_need_no_sync(format, name, every_card):
    for catalog in (SHIPPED, every_card):
        season = catalog.season(Format(format), date(2026, 12, 25))
        pool = {id for id in catalog.library if not season.sets.isdisjoint(catalog.sets(id))}
        assert pool == set(card_list(name)) & catalog.library.keys()


@pytest.mark.parametrize(
    ("day", "name"),
    [
        (date(2026, 3, 12), "Standard Ban List 25.12"),
        (date(2026, 3, 13), "Standard Ban List 26.03"),
        (date(2026, 12, 25), "Standard Balance Update 26.08"),
    ],
)
def test_a_ban_list_starts_on_its_day(day, name):
    assert SHIPPED.season(Format.STANDARD, day).ban_list.name == name


def test_a_format_before_it_began():
    (found,) = problems(CORP, Format.SYSTEM_GATEWAY, day=date(2015, 1, 1))
    assert found.message == "System Gateway hadn’t begun on that date."


def test_too_few_cards():
    assert kinds(BUILT_IN["starter_runner"], unity=1) == ["deck_size"]


def test_copies():
    assert kinds(RUNNER, sure_gamble=4) == ["copies"]
    found = kinds(CORP, "nbn_reality_plus", tomorrows_headline=2, orbital_superiority=0)
    assert "copies" in found


def test_the_other_sides_cards_and_identities_are_out():
    assert kinds(RUNNER, hedge_fund=1) == ["side"]
    assert kinds(RUNNER, zahya_sadeghi_versatile_smuggler=1) == ["side"]


def test_an_agenda_of_another_faction():
    assert kinds(CORP, above_the_law=1, orbital_superiority=1) == ["faction"]


def test_influence_counts_each_copy_from_another_faction():
    zahya = "zahya_sadeghi_versatile_smuggler"

    def influence(**cards):
        return [p.message for p in problems(Deck(zahya, cards)) if p.kind == "influence"]

    assert influence(conduit=3, botulus=1, pennyshaver=3, sure_gamble=3) == []
    assert influence(conduit=3, botulus=1, leech=1) == [
        "16 influence; the limit is 15 (Conduit 12, Botulus 3 and Leech 1)."
    ]


def test_agenda_points():
    assert kinds(CORP, superconducting_hub=3, tithe=1) == []
    assert kinds(CORP, superconducting_hub=1, tithe=3) == ["agenda_points"]
    assert kinds(CORP, tithe=3) == ["agenda_points"]  # A 45th card.


@pytest.mark.parametrize(("size", "least"), [(12, 18), (44, 18), (45, 20), (54, 22), (66, 28)])
def test_agenda_points_by_size(size, least):
    assert agenda_points_needed(size, LIBRARY["nbn_reality_plus"].printed) == (least, least + 1)


@pytest.mark.parametrize("side", Side)
def test_random_decks_are_legal_and_between_them_hold_every_card(side):
    decks = [random_deck(side, Format.SYSTEM_GATEWAY, Random(seed)) for seed in range(80)]
    assert [problems(deck, Format.SYSTEM_GATEWAY) for deck in decks] == [[]] * 80
    assert {id for deck in decks for id in (deck.identity, *deck.cards)} == {
        id
        for id, card in LIBRARY.items()
        if card.printed.side is side and "system_gateway" in SHIPPED.sets(id)
    }


@pytest.mark.parametrize("format", [Format.STANDARD, Format.STARTUP, Format.ETERNAL])
@pytest.mark.parametrize("side", Side)
def test_random_decks_keep_to_their_format(side, format):
    decks = [random_deck(side, format, Random(seed)) for seed in range(5)]
    assert [problems(deck, format) for deck in decks] == [[]] * 5


def test_a_deck_too_large_to_deal():
    assert "at most 500" in str(problems(Deck(RUNNER.identity, {"sure_gamble": 501})))


@needs_shared
def test_the_lists_of_2016_and_2017_cost_influence(every_card):
    deck = Deck("kate_mac_mccaffrey_digital_tinker", {"clone_chip": 3, "parasite": 3, "yog_0": 3})

    def influence(day):
        found = problems(deck, Format.STANDARD, every_card, day)
        return [each.message for each in found if each.kind == "influence"]

    assert influence(date(2015, 6, 1)) == []
    assert influence(date(2016, 3, 1)) == [
        "9 influence; the limit is 6, lowered from 15 by listed cards (Parasite 6 and Yog.0 3)."
    ]
    assert influence(date(2017, 6, 1)) == [
        "18 influence; the limit is 15 (Clone Chip 3, Parasite 9 and Yog.0 6)."
    ]
