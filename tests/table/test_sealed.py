"""The Corp's fixed beats at a sealed table."""

import pytest

from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.table.messages import Answer, Order, Secret
from rezzed.testing import Corp, Runner, rezzed
from tests.table.props import CORP, HQ, RUNNER, asked, encounter, handle, pick
from tests.tables import table_at


def approach():
    table = table_at(Corp(ice={"HQ": ["Palisade"]}), turn="runner", kind="sealed")
    pick(table, "run", server=HQ)
    return table


def test_a_rez_is_held_until_the_beat_ends_and_cannot_be_answered_twice():
    table = approach()
    pause = table.pause
    assert list(pick(table, "rez")) == [CORP]
    assert (table.pause, table.view(CORP).held) == (pause, True)
    with pytest.raises(Refused):
        table.submit(Side.CORP, Answer(1, ["pass"]))
    table.resume()
    assert (asked(table)[1].window, table.view(RUNNER).corp.credits) == ("encounter", 2)


@pytest.mark.parametrize("order", [Order(wait=True), Order(stops={"approach": False})])
def test_no_order_makes_a_beat_longer_or_shorter(order):
    table = approach()
    pause = table.pause
    assert (list(table.submit(Side.CORP, order)), table.pause) == ([CORP], pause)


def test_a_choice_that_must_be_made_takes_whole_beats():
    corp = Corp(ice={"HQ": [rezzed("Ballista")]})
    table = table_at(corp, Runner(rig=["Cleaver"]), turn="runner", kind="sealed")
    pick(table, "run", server=HQ)
    pick(table, "pass")
    first = table.pause
    assert table.resume() == {}
    assert (table.pause != first, table.pause.seconds) == (True, first.seconds)


def test_the_corps_own_turn_is_not_timed():
    table = table_at(
        Corp(roots={"Server 1": ["Nico Campaign"]}), Runner(clicks=1), "runner", kind="sealed"
    )
    pick(table, "credit")
    assert (asked(table)[1].window, table.pause) == ("turn_start", None)


@pytest.mark.parametrize(("order", "credits"), [("rez", 2), ("never stop", 5)])
def test_orders_left_beforehand_do_not_skip_a_beat_that_the_runner_expects(order, credits):
    table = table_at(Corp(ice={"HQ": ["Palisade"]}), turn="runner", kind="sealed")
    secret = Secret(handle(table, CORP, "palisade"), "rez", True)
    table.submit(Side.CORP, secret if order == "rez" else Order(stops={"approach": False}))
    pick(table, "run", server=HQ)
    assert (table.pause, table.view(RUNNER).corp.credits) == (approach().pause, 5)
    table.resume()
    assert (asked(table)[0], table.view(RUNNER).corp.credits) == (RUNNER, credits)


def test_silence_in_a_trace_spends_nothing():
    table = encounter("Data Raven", kind="sealed")
    pick(table, "choice:0")
    pick(table, "pass")
    table.resume()
    assert (asked(table)[0], table.view(RUNNER).corp.credits) == (RUNNER, 5)
