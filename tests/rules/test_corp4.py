"""Examples from the rules that use the Corp cards of SanSan and Mumbad."""

from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip
from tests.cards.runs import END, gets_in, meet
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


def test_5_2_5b_example_1_two_operations_are_one_action():
    corp, _ = corp_turn(Corp(identity="MirrorMorph", hand=["Hedge Fund", "Lateral Growth"]))
    corp.play("Hedge Fund")
    corp.play("Lateral Growth")
    corp.take_credit()
    assert (corp.prompt, corp.credits, corp.clicks) == (None, 12, 0)


def test_8_6_3_example_1_the_first_operation_pays_for_the_second():
    corp, _ = corp_turn(
        Corp(hand=["Subcontract", "Hedge Fund", "Restructure"], credits=6), Runner(tags=1)
    )
    corp.play("Subcontract")
    corp.choose("Hedge Fund")
    corp.choose("Restructure")
    assert (corp.credits, corp.hand) == (15, [])


def test_9_8_3e_example_1_gained_subroutines_go_in_the_order_they_were_gained():
    _, runner = meet("Marker", Corp(ice={"R&D": [rezzed("Brainstorm")]}), grip(2))
    runner.encounter("Brainstorm")
    assert runner.unbroken == [END, "Do 1 core damage.", "Do 1 core damage."]


def test_9_11_4d_example_1_a_search_triggers_abilities_while_its_find_is_set_aside():
    _, runner = runner_turn(
        Corp(score_area=["Personality Profiles"]),
        Runner(rig=["Djinn"], hand=["Diesel"], deck=["Datasucker"]),
    )
    runner.use("Djinn")
    runner.choose("Datasucker")
    assert (runner.hand, runner.heap) == (["Datasucker"], ["Diesel"])
    steps = [
        word for line in log(runner) for word in ("shuffles", "trashes", "adds") if word in line
    ]
    assert steps == ["shuffles", "trashes", "adds"]
