"""Each card's printed facts, against NetrunnerDB's data."""

from functools import cache

import msgspec
import pytest

from rezzed.cards import LIBRARY
from rezzed.decks.card_info import CardInfo, describe_all
from rezzed.decks.catalog import SHIPPED
from tests.shared import SHARED, card_list, load, needs_shared

pytestmark = needs_shared

OURS = {"automated", "summary", "printing_ids", "set_ids", "legal_in", "official"}


@cache
def printings():
    sets = {each["id"]: each for each in load("netrunnerdb/v2/card_sets.json")}
    found = {}
    for file in (SHARED / "netrunnerdb/v2/printings").iterdir():
        for printing in load(file):
            found.setdefault(printing["card_id"], []).append(
                (printing["id"], sets[printing["card_set_id"]])
            )
    return found


@pytest.mark.parametrize("info", describe_all(SHIPPED), ids=lambda info: info.id)
def test_stats_printings_and_file(info):
    official = load(f"netrunnerdb/v2/cards/{info.id}.json")
    ours = msgspec.to_builtins(info)
    stats = set(CardInfo.__struct_fields__) - OURS
    assert {k: v for k, v in ours.items() if k in stats} == {
        k: v for k, v in official.items() if k in stats
    }
    assert info.printing_ids == sorted(id for id, _ in printings()[info.id])
    first = min((each for _, each in printings()[info.id]), key=lambda each: each["date_release"])
    assert LIBRARY[info.id].__module__ == f"rezzed.cards.{first['card_cycle_id']}.{info.faction_id}"


@pytest.mark.parametrize("name", ["gateway", "runs", "hard", "standard", "through-blood-money"])
def test_a_whole_list_is_automated(name):
    assert set(card_list(name)) - set(LIBRARY) == set()
