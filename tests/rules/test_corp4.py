"""Examples from the rules that use the Corp cards of SanSan and Mumbad."""

from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, happened, log, runner_turn


def test_1_18_2_example_1_placed_counters_are_not_advances():
    corp, _ = corp_turn(Corp(hand=["Mushin No Shin", "Oaktown Renovation"]))
    corp.play("Mushin No Shin")
    corp.choose("Oaktown Renovation")
    corp.choose("new")
    assert (corp.card("Oaktown Renovation").counters("advancement"), corp.credits) == (3, 5)


def test_8_7_3_example_1_the_shuffle_comes_before_the_install_and_its_triggers():
    corp, runner = runner_turn(
        Corp(
            identity="Near-Earth Hub",
            roots={"Server 1": [rezzed("Tech Startup")]},
            deck=["Ronin", "Tithe", "Ping"],
        )
    )
    runner.end_turn()
    corp.accept()
    corp.choose("Ronin")
    corp.choose("new")
    steps = [
        word for line in log(corp) for word in ("shuffles", "installs", "draws") if word in line
    ]
    assert steps == ["shuffles", "installs", "draws", "draws"]


def test_9_8_7c_example_1_no_subroutine_resolves_once_the_run_has_ended():
    _, runner = meet("Little Engine")
    assert (gets_in(runner), runner.credits) == (False, 5)
    assert len(happened(runner, facts.SubroutineResolved)) == 1
