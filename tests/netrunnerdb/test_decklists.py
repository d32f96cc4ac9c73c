"""Importing a deck by its address or id."""

import json

import pytest

from tests.cli.test_commands import rezzed

UUID = "0a1b2c3d-0000-4000-8000-00000000abcd"
DECK = {"name": "Taxes", "cards": {"30077": 1, "01110": 1, "30075": 2, "30073": 3}}


def check(source):
    return json.loads(rezzed("deck", "check", source, "--json").stdout)


@pytest.mark.parametrize(
    ("address", "path"),
    [
        ("https://netrunnerdb.com/en/decklist/123/taxes-1st", "decklist/123"),
        (f"netrunnerdb.com/fr/decklist/{UUID.upper()}?x=1", f"decklist/{UUID}"),
        (f"https://www.netrunnerdb.com/en/deck/view/{UUID}", f"deck/{UUID}"),
        ("123", "decklist/123"),
        ("123", "deck/123"),
    ],
)
def test_printings_of_one_card_add_up(netrunnerdb, address, path):
    netrunnerdb.decks[path] = DECK
    found = check(address)
    assert (found["name"], found["identity"], found["cards"]) == (
        "Taxes",
        "the_syndicate_profit_over_principle",
        {"hedge_fund": 3, "tithe": 3},
    )


def test_a_missing_deck_and_a_private_one(netrunnerdb):
    netrunnerdb.decks["deck/2"] = None
    assert check("1")["errors"][0]["message"] == "NetrunnerDB has no such deck."
    assert "is private" in check("2")["errors"][0]["message"]
    assert netrunnerdb.asked == ["decklist/1", "deck/1", "decklist/2", "deck/2"]


def test_a_card_that_rezzed_lacks_is_not_dropped(netrunnerdb):
    netrunnerdb.decks["decklist/1"] = DECK | {"cards": DECK["cards"] | {"99999": 2}}
    found = check("1")
    assert [each["message"] for each in found["errors"]] == [
        "Rezzed has no card with the number 99999."
    ]
    assert found["cards"] == {"hedge_fund": 3, "tithe": 3}


def test_the_site_imports_one_and_says_when_it_cannot(netrunnerdb, client):
    netrunnerdb.decks["decklist/1"] = DECK
    netrunnerdb.faults["decklist/1"] = [500, 500, 500]
    visitor = client()
    assert "answered 500" in visitor.refusal("POST", "/decks/import", {"text": "1"})
    text = visitor.ok("POST", "/decks/import", {"text": " 1\n"})["text"]
    assert visitor.ok("POST", "/decks/check", {"text": text})["cards"] == {
        "hedge_fund": 3,
        "tithe": 3,
    }


def test_no_other_address_is_fetched(netrunnerdb, client):
    text = f"{netrunnerdb.url}/api/2.0/public/decklist/1"
    assert client().ok("POST", "/decks/import", {"text": text}) == {"text": text}
    assert netrunnerdb.asked == []
