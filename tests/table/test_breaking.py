"""The list of subroutines, and the buttons that boost and break in one click."""

import pytest

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import (
    THIS,
    BreakLimit,
    EndTheRun,
    ForceEncounter,
    Gain,
    Sub,
    Subroutine,
    facts,
    has,
    this,
)
from rezzed.engine.decision import Refused
from rezzed.engine.library import Library
from rezzed.engine.terms import Side
from rezzed.table.messages import Aim, Order
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import ice, on
from tests.table.props import (
    CORP,
    HQ,
    RUNNER,
    SPECTATOR,
    asked,
    encounter,
    go,
    lines,
    log,
    pick,
    statuses,
)
from tests.tables import table_at

FIRST_TWO = ["broken", "broken", "unbroken", "unbroken"]


def buttons(table):
    view = table.view(RUNNER)
    return {
        view.cards[each.card].id if each.card else "mix": (each.refusal or each.label, each.cost)
        for each in view.prompt.choices
        if each.id.startswith("break")
    }


def aim(table, *numbers):
    return table.submit(Side.RUNNER, Aim([lines(table)[number - 1].id for number in numbers]))


def counters(table, id):
    return next(each.counters for each in table.view(RUNNER).cards.values() if each.id == id)


def test_everyone_sees_gained_subroutines_in_order_with_their_source():
    table = encounter("Galahad", corp={"hand": ["Merlin"]})
    pick(table, "card")
    pick(table, "place:0")
    for viewer in (CORP, RUNNER, SPECTATOR):
        assert [(each.text, each.gained_from) for each in lines(table, viewer)] == [
            ("Do 2 net damage.", "merlin"),
            ("End the run.", None),
        ]


def test_each_line_says_whether_it_is_broken_or_has_resolved():
    table = encounter("Archer", ["Kongamato", "Cleaver", "Unity"])
    pick(table, "break")
    pick(table, "pass")
    assert statuses(table, CORP) == ["broken", "resolved", "unbroken", "unbroken"]


def test_a_breaker_with_nothing_picked_takes_the_first_that_it_can():
    table = encounter("Archer", [card("D4v1d", power=3)])
    pick(table, "use")
    pick(table, "use")
    assert statuses(table) == FIRST_TWO


def test_a_line_that_is_picked_is_the_one_broken_and_the_corp_is_not_told_of_picking():
    table = encounter("Archer", [card("D4v1d", power=3)])
    assert list(aim(table, 4)) == [RUNNER]
    pick(table, "use")
    assert (statuses(table)[2:], table.view(RUNNER).aim) == (["unbroken", "broken"], [])
    with pytest.raises(Refused, match="unbroken subroutine"):
        aim(table, 4)


def test_each_breaker_that_fits_has_a_button_with_its_price():
    table = encounter(
        "Eli 1.0", ["Corroder", "Cleaver", "Carmen", "Mayfly", "DZMZ Optimizer"], credits=9
    )
    assert buttons(table) == {
        "eli_1_0": ("Break all", "2[click]"),
        "corroder": ("Break all", "4[credit]"),
        "cleaver": ("Break all", "3[credit]"),
        "mayfly": ("Break all", "5[credit], and its drawback"),
    }


def test_one_click_boosts_breaks_and_leaves_the_encounter():
    table = encounter("Archer", ["Carmen"], credits=9)
    pick(table, "break", "carmen")
    assert (asked(table)[1].topic, table.view(RUNNER).runner.credits) == ("jack_out", 1)


def test_with_wait_on_it_stays_in_the_encounter():
    table = encounter("Palisade", ["Cleaver"])
    table.submit(Side.RUNNER, Order(wait=True))
    pick(table, "break")
    assert (statuses(table), asked(table)[1].text) == (["broken"], "Nothing will fire.")


def test_a_button_that_cannot_break_all_says_what_it_leaves():
    table = encounter("Archer", ["Carmen"], credits=6)
    label = "Break 2, leaving “Trash 1 installed program” and “End the run”"
    assert buttons(table) == {"carmen": (label, "6[credit]")}
    pick(table, "break")
    assert statuses(table) == FIRST_TWO


def test_a_breaker_that_cannot_be_paid_for_is_greyed_with_the_price():
    table = encounter("Archer", ["Carmen"], credits=4)
    assert buttons(table) == {"carmen": ("Too few credits that it can spend.", "8[credit]")}
    with pytest.raises(Refused, match="Too few credits"):
        pick(table, "break")


def test_cards_that_break_only_some_subroutines_break_only_those():
    table = encounter("Border Control", ["Kongamato", "Gbahali"])
    gain = "“Gain 1[credit] per ice protecting this server”"
    assert buttons(table) == {
        "kongamato": ("Break 1, leaving “End the run”", "trash it"),
        "gbahali": (f"Break 1, leaving {gain}", "trash it"),
        "mix": ("Kongamato + Gbahali: Break all", "trash 2 cards"),
    }


def test_endless_hunger_asks_what_to_trash_and_goes_on():
    table = encounter("Pharos", ["Endless Hunger", "Cookbook", "Red Team", "Docklands Pass"])
    assert buttons(table) == {
        "endless_hunger": ("Break 2, leaving “Give the Runner 1 tag”", "trash 2 cards")
    }
    pick(table, "break")
    pick(table, "card", "cookbook")
    pick(table, "card", "red_team")
    assert statuses(table) == ["unbroken", "broken", "broken"]


def test_endless_hunger_does_not_offer_to_eat_itself():
    assert buttons(encounter("Palisade", ["Endless Hunger"])) == {}


@pytest.mark.parametrize(
    ("ice", "rig", "cost"),
    [
        ("Archer", ["Switchblade", card("Ghost Runner", credit=3)], 2),
        ("Whitespace", ["Black Orchestra"], 3),
        ("Pharos", ["Paperclip"], 4),
    ],
)
def test_some_break_as_many_as_they_can_unless_the_runner_picks_fewer(ice, rig, cost):
    table = encounter(ice, rig)
    assert list(buttons(table).values()) == [("Break all", f"{cost}[credit]")]
    whole = table.fork()
    pick(whole, "break")
    assert asked(whole)[1].topic == "jack_out"
    aim(table, 2)
    pick(table, "break")
    assert [n for n, each in enumerate(statuses(table), 1) if each == "broken"] == [2]


def test_black_orchestra_is_used_until_it_is_strong_enough():
    table = encounter("Tollbooth", ["Black Orchestra"], credits=9)
    assert buttons(table) == {"black_orchestra": ("Break all", "6[credit]")}


def test_a_mix_is_offered_where_it_saves_credits():
    table = encounter("Eli 1.0", ["Cleaver", card("Leech", virus=2)], clicks=1)
    assert buttons(table)["mix"] == ("Leech + Cleaver: Break all", "1[credit], 1 virus counter")


STEALTH = [card("Cloak", credit=1), card("Ghost Runner", credit=3)]


def test_recurring_credits_go_first_and_the_pool_last():
    table = encounter("Eli 1.0", ["Cleaver", *STEALTH])
    pick(table, "break", "cleaver")
    assert (counters(table, "cloak"), counters(table, "ghost_runner")) == ({}, {"credit": 1})
    assert table.view(RUNNER).runner.credits == 5


def test_stealth_credits_are_kept_for_a_breaker_that_needs_them():
    table = encounter("Eli 1.0", ["Cleaver", "Switchblade", *STEALTH])
    pick(table, "break", "cleaver")
    assert (counters(table, "cloak"), table.view(RUNNER).runner.credits) == ({"credit": 1}, 2)


def test_the_runner_can_choose_the_credits():
    table = encounter("Palisade", ["Cleaver", *STEALTH])
    table.submit(Side.RUNNER, Order(ask_payment=True))
    pick(table, "break")
    pick(table, "pool")
    assert (counters(table, "cloak"), table.view(RUNNER).runner.credits) == ({"credit": 1}, 4)
    assert asked(table)[1].topic == "jack_out"


def test_gained_subroutines_are_priced_and_each_is_logged_as_it_fires():
    assets = {f"Server {n}": [rezzed("Clearinghouse")] for n in (1, 2, 3)}
    table = encounter("Tour Guide", ["Carmen"], corp={"roots": assets}, credits=2)
    assert buttons(table) == {"carmen": ("Break 2, leaving “End the run”", "2[credit]")}
    pick(table, "break")
    pick(table, "pass")
    assert log(table, CORP).count("[subroutine] End the run.") == 1


def test_it_works_in_an_encounter_that_an_access_forces():
    trap = ice(on(facts.Accessed, this)(ForceEncounter(THIS)), EndTheRun(), subtypes=(Sub.BARRIER,))
    library = Library([*LIBRARY.values(), trap.text])
    table = table_at(Corp(hand=[trap]), Runner(rig=["Cleaver"]), "runner", library)
    go(table, HQ)
    pick(table, "break")
    assert (asked(table)[1].topic, table.view(RUNNER).runner.credits) == ("access", 4)


def limited(most, **terms):
    subroutines = [Subroutine(Gain(1)), Subroutine(EndTheRun()), Subroutine(Gain(2))]
    return ice(BreakLimit(most, **terms), *subroutines, subtypes=(Sub.BARRIER,))


def at_limited_ice(prop, rig):
    position = Corp(ice={"HQ": [rezzed(prop)]}), Runner(rig=rig, credits=9)
    table = table_at(*position, "runner", Library([*LIBRARY.values(), prop.text]))
    pick(table, "run", server=HQ)
    return table


def test_under_a_limit_the_button_breaks_what_ends_the_run_and_no_more():
    table = at_limited_ice(limited(1), ["Cleaver"])
    assert buttons(table)["cleaver"][0].startswith("Break 1, leaving")
    pick(table, "break")
    assert statuses(table) == ["unbroken", "broken", "unbroken"]
    assert buttons(table) == {}


def test_under_a_limit_a_breaker_used_by_hand_asks_which():
    table = at_limited_ice(limited(1), ["Cleaver"])
    pick(table, "use:break")
    prompt = table.view(RUNNER).prompt
    assert (prompt.topic, prompt.most, len(prompt.choices)) == ("break", 1, 3)


def test_a_limit_leaves_out_the_cards_that_it_excepts():
    table = at_limited_ice(limited(1, except_by=has(Sub.AI)), ["Cleaver", "Mayfly"])
    assert [buttons(table)[id][0][:9] for id in ("cleaver", "mayfly")] == ["Break 1, ", "Break all"]
