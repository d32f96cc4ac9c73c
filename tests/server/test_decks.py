"""Saved decks, and lists on their way in and out."""

from base64 import b64encode
from random import Random

import pytest

from rezzed.decks.built_in import STARTER_CORP
from rezzed.decks.formats import Format
from rezzed.decks.legality import problems
from rezzed.decks.lists.writing import ListForm
from rezzed.decks.random_deck import random_deck
from rezzed.engine.terms import CORP, RUNNER
from rezzed.server import limits
from tests.decks.lists import as_text

DECK = {"identity": STARTER_CORP.identity, "cards": STARTER_CORP.cards}


@pytest.mark.on_both_databases
def test_save_change_delete_and_restore(client):
    kit = client("Kit")
    saved = kit.ok("POST", "/me/decks", DECK | {"name": "<b>Mine</b>", "notes": "One\nTwo"})
    path, short = f"/me/decks/{saved['id']}", DECK | {"cards": {"tithe": 4}, "format": "standard"}
    assert (saved["name"], saved["notes"], saved["problems"]) == ("<b>Mine</b>", "One\nTwo", [])

    changed = kit.ok("PUT", path, short | {"saved_at": saved["saved_at"]})
    assert (changed["cards"], changed["legal_in"]) == ({"tithe": 4}, [])
    assert "4 copies of Tithe; the limit is 3." in str(changed["problems"])
    assert kit.refusal("PUT", path, DECK | {"saved_at": saved["saved_at"]}).startswith("409")

    kit.ok("DELETE", path)
    assert kit.get("/me/decks") == []
    assert kit.create(deck={"saved": saved["id"]}).json()["detail"] == "You have no such deck."
    kit.ok("POST", f"{path}/restore")
    assert kit.get("/me/decks") == [changed]


def test_a_restored_deck_counts_towards_the_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DECKS", 1)
    kit = client("Kit")
    path = f"/me/decks/{kit.ok('POST', '/me/decks', DECK)['id']}"
    kit.ok("DELETE", path)
    kit.ok("POST", "/me/decks", DECK | {"name": "Another"})
    assert "the limit" in kit.refusal("POST", f"{path}/restore")
    assert [each["name"] for each in kit.get("/me/decks")] == ["Another"]


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"cards": {"nothing": 1}}, "There is no card with the id 'nothing'."),
        ({"identity": "tithe"}, "Tithe isn’t an identity."),
        ({"cards": {"tithe": 501}}, "at most 500 cards"),
        ({"cards": {"tithe": 0}}, ">= 1"),
        ({"notes": "x" * 10_001}, "10,000"),
        ({"name": "x" * 101}, "100"),
        ({"text": "The Catalyst"}, "Give either"),
    ],
)
def test_a_deck_that_cannot_be_saved(client, change, says):
    kit = client("Kit")
    assert says in kit.refusal("POST", "/me/decks", DECK | change)
    assert kit.get("/me/decks") == []


@pytest.mark.parametrize("form", ListForm)
def test_an_export_comes_back_from_a_file(client, form):
    visitor = client()
    text = visitor.ok("POST", "/decks/export", DECK | {"form": form})["text"]
    file = b64encode(text.encode("utf-16")).decode()
    found = visitor.ok("POST", "/decks/check", visitor.ok("POST", "/decks/import", {"file": file}))
    assert ({key: found[key] for key in DECK}, found["errors"]) == (DECK, [])


def test_the_numbers_are_given_while_a_line_is_wrong(client):
    found = client().ok("POST", "/decks/check", {"text": f"{as_text(STARTER_CORP)}\n2 Tithee"})
    assert (found["tally"]["size"], found["tally"]["agenda_points"], found["legal"]) == (
        34,
        14,
        False,
    )


def test_long_lists_are_rationed(client):
    visitor, long = client(), {"text": "# a comment\n" * 400}
    for _ in range(limits.LONG_LISTS.burst):
        visitor.ok("POST", "/decks/check", long)
    assert visitor.refusal("POST", "/decks/check", long).startswith("429")
    assert visitor.ok("POST", "/decks/check", DECK)["legal"]


def test_a_bot_brings_a_deck_that_is_legal_in_the_format(server, client):
    kit = client("Kit")
    text = as_text(random_deck(CORP, Format.STANDARD, Random(1)))
    id = kit.create("corp", "bot", format="standard", deck={"text": text}).json()["id"]
    assert problems(server.room(id).game.seats[RUNNER].deck, Format.STANDARD) == []
