"""Corrections at each kind of table."""

import pytest

from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.table.messages import Fire, Mark, Reply, Skip
from rezzed.testing import Corp, card, rezzed
from tests.table.props import CORP, RUNNER, SPECTATOR, asked, encounter, handle, log, pick, statuses
from tests.tables import table_at

NOTE = "Note: the Runner only broke 2 subs, but marked 3 as broken."


def archer(kind):
    """The first two are broken, and the Runner marks all but the first."""
    table = encounter("Archer", [card("D4v1d", power=3)], kind=kind)
    pick(table, "use")
    pick(table, "use")
    table.submit(Side.RUNNER, Mark(asked(table)[1].number, ["trash_1", "trash_2", "end"]))
    return table


def fired(table):
    return [line for line in log(table, CORP) if line.startswith("[subroutine]")]


def test_at_a_casual_table_a_marking_applies_at_once_and_stands_out_for_all():
    table = archer("casual")
    assert (fired(table), asked(table)[1].topic) == (["[subroutine] Gain 2[credit]."], "jack_out")
    for viewer in (CORP, RUNNER, SPECTATOR):
        assert [x.parts for x in table.sync(viewer).log if x.tone == "correction"] == [[NOTE]]


@pytest.mark.parametrize("kind", ["strict", "sealed"])
def test_otherwise_it_waits_for_the_corp_to_agree(kind):
    table = archer(kind)
    assert table.view(CORP).proposal.text == (
        "The Runner wants to mark 3 subs as broken, having broken 2. "
        "This would fire: “Gain 2[credit].”"
    )
    with pytest.raises(Refused, match="opponent must agree"):
        table.submit(Side.RUNNER, Reply(1, True))
    assert (fired(table), NOTE in log(table, CORP)) == ([], False)
    table.submit(Side.CORP, Reply(1, True))
    assert (fired(table), NOTE in log(table, CORP)) == (["[subroutine] Gain 2[credit]."], True)


@pytest.mark.parametrize(
    ("side", "line"), [(Side.CORP, "Corp declines"), (Side.RUNNER, "Runner withdraws")]
)
def test_a_no_leaves_the_encounter_as_it_was(side, line):
    table = archer("strict")
    table.submit(side, Reply(1, False))
    assert statuses(table) == ["broken", "broken", "unbroken", "unbroken"]
    assert (log(table, CORP)[-1], table.view(CORP).proposal) == (f"{line} a correction.", None)


def test_one_proposal_at_a_time_and_it_lapses_when_the_game_moves():
    table = archer("strict")
    with pytest.raises(Refused, match="Another correction"):
        table.submit(Side.RUNNER, Skip(asked(table)[1].number))
    pick(table, "use")
    with pytest.raises(Refused, match="no longer waiting"):
        table.submit(Side.CORP, Reply(1, True))


def test_the_runner_can_go_on_with_nothing_fired():
    table = encounter("Archer")
    table.submit(Side.RUNNER, Skip(asked(table)[1].number))
    assert (fired(table), asked(table)[1].topic) == ([], "jack_out")


def test_the_corp_can_fire_one_subroutine_which_then_does_not_fire_again():
    table = encounter("Whitespace", credits=20)
    table.submit(Side.CORP, Fire(handle(table, CORP, "whitespace"), "drain"))
    assert (statuses(table), table.view(RUNNER).runner.credits) == (["resolved", "unbroken"], 17)
    pick(table, "pass")
    assert table.view(RUNNER).runner.credits == 17


def test_firing_ice_that_is_not_being_encountered_needs_agreement_even_when_casual():
    table = table_at(Corp(ice={"HQ": [rezzed("Whitespace")]}))
    table.submit(Side.CORP, Fire(handle(table, CORP, "whitespace"), "drain"))
    assert table.view(RUNNER).runner.credits == 5
    table.submit(Side.RUNNER, Reply(1, True))
    assert (table.view(RUNNER).runner.credits, table.view(CORP).corp.clicks) == (2, 3)


def test_so_does_firing_one_that_was_broken():
    table = encounter("Whitespace", ["Kongamato"])
    pick(table, "break")
    table.submit(Side.CORP, Fire(handle(table, CORP, "whitespace"), "drain"))
    assert "though it was already broken" in table.view(RUNNER).proposal.text
    assert table.view(RUNNER).runner.credits == 5
