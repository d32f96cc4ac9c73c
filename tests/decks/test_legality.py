from random import Random

import pytest

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import BUILT_IN
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import agenda_points_needed, problems
from rezzed.decks.random_deck import random_deck
from rezzed.engine.terms import Side
from tests.shared import card_list, load, needs_shared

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
def test_the_reference_cases_whose_cards_and_format_exist():
    cases = [
        case
        for case in load("decks/legality.json")
        if case["format"] in list(Format) and {case["identity"], *case["cards"]} <= set(LIBRARY)
    ]
    assert cases
    for case in cases:
        found = problems(Deck(case["identity"], case["cards"]), Format(case["format"]))
        assert {problem.kind for problem in found} == set(case["problems"]), case["name"]


@needs_shared
def test_the_system_gateway_pool():
    pool = {id for id, card in LIBRARY.items() if Format.SYSTEM_GATEWAY.allows(card.printed)}
    assert pool == set(card_list("gateway"))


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
        if card.printed.side is side and Format.SYSTEM_GATEWAY.allows(card.printed)
    }
