"""Stops, the Corp's switch, and secret orders."""

import pytest

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import Gain, Where, facts
from rezzed.engine.decision import Refused
from rezzed.engine.library import Library
from rezzed.engine.terms import Side
from rezzed.table.messages import Answer, Order, Secret
from rezzed.table.view import Stop
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import on, operation
from tests.table.props import CORP, HQ, RND, RUNNER, asked, everything_sent, handle, log, pick
from tests.tables import table_at


def order(table, side=Side.CORP, **changes):
    return table.submit(side, Order(**changes))


def corp_waits(table, server):
    """Run, breaking everything, and list the windows in which the Corp is waited for."""
    pick(table, "run", server=server)
    seen = []
    while (prompt := asked(table)[1]).topic not in ("action", "access"):
        if asked(table)[0] is CORP:
            seen.append(f"{prompt.window}{' beat' * bool(prompt.beat)}")
        ids = [each.id for each in prompt.choices]
        pick(table, next(id for id in ids if id.startswith(("break", "continue", "pass"))))
    if prompt.topic == "access":
        pick(table, "pass")
    return seen


def border_control():
    corp = Corp(ice={"R&D": [rezzed("Border Control")], "HQ": ["Pharos"]})
    table = table_at(corp, Runner(rig=["Cleaver"]), turn="runner")
    order(table, stops={Stop.APPROACH: True})
    return table


def test_the_switch_waives_a_stop_at_rezzed_ice_and_lasts_across_runs():
    table = border_control()
    assert corp_waits(table, RND) == ["approach", "before_server beat"]
    assert list(order(table, no_action=True)) == [CORP]
    assert corp_waits(table, RND) == corp_waits(table, RND) == []
    assert corp_waits(table, HQ) == ["approach"]
    assert "no_action" not in everything_sent(table, RUNNER)


def test_flipping_the_switch_lets_a_waiting_run_go_on():
    table = border_control()
    pick(table, "run", server=RND)
    order(table, no_action=True)
    assert (asked(table)[0], asked(table)[1].window) == (RUNNER, "encounter")


def test_wait_overrides_the_switch():
    table = border_control()
    order(table, no_action=True)
    pick(table, "run", server=RND)
    order(table, wait=True)
    pick(table, "break")
    assert (asked(table)[0], asked(table)[1].window) == (CORP, "encounter")


@pytest.mark.parametrize("switch", [False, True])
def test_mirajus_subroutine_asks_the_corp_either_way(switch):
    table = table_at(Corp(ice={"R&D": [rezzed("Mirāju")]}), turn="runner")
    order(table, no_action=switch)
    pick(table, "run", server=RND)
    pick(table, "pass")
    assert (asked(table)[0], asked(table)[1].text) == (CORP, "Draw 1 card?")


def test_a_default_stop_or_a_beat_can_be_removed_and_put_back():
    table = border_control()
    order(table, stops={Stop.APPROACH: False, Stop.BEFORE_SERVER: False})
    assert corp_waits(table, HQ) == corp_waits(table, RND) == []
    order(table, stops={Stop.APPROACH: None})
    assert corp_waits(table, HQ) == ["approach"]


def test_a_stop_in_their_turn_is_not_one_in_mine():
    table = table_at(Corp(clicks=1), Runner())
    order(table, Side.RUNNER, stops={Stop.THEIR_TURN_END: True})
    pick(table, "credit")
    assert (asked(table)[0], asked(table)[1].window) == (RUNNER, "turn_end")
    pick(table, "pass")
    for _ in range(4):
        pick(table, "credit")
    assert (asked(table)[0], asked(table)[1].topic) == (CORP, "action")


def test_the_runner_can_give_up_chances_to_jack_out():
    table = table_at(turn="runner")
    order(table, Side.RUNNER, stops={Stop.JACK_OUT: False})
    pick(table, "run", server=RND)
    assert asked(table)[1].topic == "access"


def with_order(id, name, **corp):
    corp = Corp(ice={"HQ": ["Palisade"]}, roots={"Server 1": ["Manegarm Skunkworks"]}, **corp)
    table = table_at(corp, turn="runner")
    if name:
        assert list(table.submit(Side.CORP, Secret(handle(table, CORP, id), name, True))) == [CORP]
    return table


def test_rez_at_the_next_chance_rezzes_ice_as_it_is_approached_with_no_wait():
    table = with_order("palisade", "rez")
    pick(table, "run", server=HQ)
    assert (asked(table)[0], table.view(RUNNER).corp.credits) == (RUNNER, 2)


def test_rez_at_the_door_waits_for_that_servers_door():
    table = with_order("manegarm_skunkworks", "rez_at_the_door")
    assert corp_waits(table, RND) == []
    pick(table, "run", server=1)
    assert table.view(RUNNER).corp.credits == 5
    pick(table, "continue")
    assert (asked(table)[0], asked(table)[1].source) == (RUNNER, "manegarm_skunkworks")


def test_a_card_can_be_rezzed_as_soon_as_its_server_is_run():
    corp = Corp(roots={"HQ": ["Mitra Aman"]}, ice={"HQ": [rezzed("Palisade")]})
    table = table_at(corp, turn="runner")
    table.submit(Side.CORP, Secret(handle(table, CORP, "mitra_aman"), "rez_for_a_run", True))
    assert corp_waits(table, RND) == []
    assert "mitra_aman" not in everything_sent(table, RUNNER)
    pick(table, "run", server=HQ)
    assert (asked(table)[0], asked(table)[1].source) == (CORP, "mitra_aman")


def test_an_order_that_cannot_be_paid_for_shows_nothing():
    tables = [with_order("palisade", name, credits=2) for name in ("rez", None)]
    assert [corp_waits(table, HQ) for table in tables] == [["approach"]] * 2
    assert len({everything_sent(table, RUNNER) for table in tables}) == 1


def test_an_order_can_be_withdrawn():
    table = with_order("palisade", "rez")
    table.submit(Side.CORP, Secret(handle(table, CORP, "palisade"), "rez", False))
    assert corp_waits(table, HQ) == ["approach"]


SLEEPER = operation(on(facts.RunBegins, where=Where.DISCARD, optional=True)(Gain(3)))


def with_archives(title):
    library = Library([*LIBRARY.values(), SLEEPER.text])
    table = table_at(Corp(archives=[title, title]), turn="runner", library=library)
    order(table, full_control=True)
    return table


def test_a_trigger_on_a_hidden_card_is_never_waited_for():
    tables = [with_archives(title) for title in (SLEEPER, "Hedge Fund")]
    assert [corp_waits(table, RND) for table in tables] == [[], []]
    assert len({everything_sent(table, RUNNER) for table in tables}) == 1


def test_its_owner_is_offered_an_order_for_it_beforehand():
    table = with_archives(SLEEPER)
    card = handle(table, CORP, SLEEPER.text.id)
    (offer,) = table.view(CORP).cards[card].orders
    table.submit(Side.CORP, Secret(card, offer.id, True))
    assert corp_waits(table, RND) == []
    assert log(table, RUNNER).count("Corp gains 3[credit].") == 1


@pytest.mark.parametrize("ice", [[], [rezzed("Diviner"), rezzed("Tithe")]])
def test_the_door_comes_earlier_for_a_card_that_waits_for_the_last_ice(ice):
    corp = Corp(ice={"HQ": ice}, roots={"HQ": ["Caprice Nisei"]})
    table = table_at(corp, Runner(hand=["Overclock"] * 2, rig=["Mayfly"], credits=9), turn="runner")
    table.submit(Side.CORP, Secret(handle(table, CORP, "caprice_nisei"), "rez_at_the_door", True))
    pick(table, "run", server=HQ)
    if ice:
        assert table.view(RUNNER).corp.credits == 5
        for kind in ("break", "continue", "break"):
            pick(table, kind)
    assert "Psi game" in asked(table)[1].text


def test_full_control_orders_a_hidden_trigger_only_if_it_is_to_be_used():
    for wanted in (True, False):
        corp = Corp(ice={"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
        table = table_at(corp, turn="runner")
        order(table, full_control=True)
        table.submit(Side.CORP, Secret(handle(table, CORP, "formicary"), "trigger:swarm", wanted))
        pick(table, "run", server=RND)
        pick(table, "continue")
        assert asked(table)[0] is (CORP if wanted else RUNNER)


def with_cookbook():
    return table_at(Corp(), Runner(hand=["Leech"] * 3, rig=["Cookbook"]), turn="runner")


@pytest.mark.parametrize(("answer", "counters"), [("yes", [1, 1]), ("no", [0, 0])])
def test_a_cards_yes_or_no_can_be_answered_once_for_the_game(answer, counters):
    table = with_cookbook()
    pick(table, "install")
    updates = table.submit(Side.RUNNER, Answer(asked(table)[1].number, [answer], always=True))
    assert "habits" not in str(updates.get(CORP))
    pick(table, "install")
    view = table.view(RUNNER)
    assert view.prompt.topic == "action"
    assert [view.cards[each].counters.get("virus", 0) for each in view.rig[1:]] == counters
    table.submit(Side.RUNNER, Order(forget_habits=True))
    pick(table, "install")
    assert asked(table)[1].source == "cookbook"


def test_nothing_else_can_be():
    table = with_cookbook()
    with pytest.raises(Refused, match="yes or no"):
        table.submit(Side.RUNNER, Answer(asked(table)[1].number, ["credit"], always=True))
    assert table.view(RUNNER).runner.clicks == 4


def test_an_asset_can_be_rezzed_at_the_door_of_any_server():
    table = table_at(Corp(roots={"Server 1": ["PAD Campaign"]}), turn="runner")
    table.submit(Side.CORP, Secret(handle(table, CORP, "pad_campaign"), "rez_at_any_door", True))
    pick(table, "run", server=RND)
    assert table.view(RUNNER).corp.credits == 5
    pick(table, "continue")
    assert table.view(RUNNER).corp.credits == 3
