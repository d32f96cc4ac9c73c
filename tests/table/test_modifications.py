"""A card says which cards have changed its numbers."""

from rezzed.testing import Corp, Runner, rezzed
from tests.table.props import CORP, RUNNER, SPECTATOR, handle, pick
from tests.tables import table_at


def reasons(table, viewer, id):
    found = table.view(viewer).cards[handle(table, viewer, id)].modified
    return [(each.stat, each.amount, each.source) for each in found]


def test_strength_names_each_card_that_changes_it():
    table = table_at(
        Corp(ice={"Server 1": [rezzed("Palisade")]}), Runner(rig=["Ice Carver"]), turn="runner"
    )
    assert reasons(table, SPECTATOR, "palisade") == [("strength", 2, "palisade")]
    pick(table, "run", server=1)
    assert reasons(table, CORP, "palisade") == [
        ("strength", 2, "palisade"),
        ("strength", -1, "ice_carver"),
    ]


def test_a_changed_rez_cost_is_told_only_to_those_who_know_the_card():
    table = table_at(Corp(ice={"HQ": ["Palisade"]}), Runner(rig=["Xanadu"]))
    assert reasons(table, CORP, "palisade") == [("rez_cost", 1, "xanadu")]
    assert not any(each.modified for each in table.view(RUNNER).cards.values())


def test_a_card_in_hand_has_its_discount():
    runner = Runner(hand=["Sure Gamble", "Corroder"], rig=["DZMZ Optimizer"])
    table = table_at(Corp(), runner, turn="runner")
    assert reasons(table, RUNNER, "corroder") == [("install_cost", -1, "dzmz_optimizer")]
    assert reasons(table, RUNNER, "sure_gamble") == []
