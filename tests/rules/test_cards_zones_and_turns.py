"""The examples in CR 2 to 5."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    ForceEncounter,
    Zone,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet, trace
from tests.engine.props import (
    corp_turn,
    event,
    gains,
    happened,
    kinds_that_happened,
    log,
    runner_turn,
)


def test_2_16_5_example_1_one_of_two_instances_of_a_subtype_is_lost():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Lycan", advancement=1)]}), Runner(hand=["Tinkering"])
    )
    assert "sentry" not in corp.card("Lycan").subtypes
    runner.play("Tinkering")
    assert "sentry" in corp.card("Lycan").subtypes


def test_3_4_4a_example_1_with_no_run_a_change_for_the_run_lasts_for_the_encounter():
    corp, runner = corp_turn(
        Corp(hand=["Archangel"], roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
        Runner(rig=["Gang Sign", "Devil Charm", "Unity"]),
    )
    corp.score("Hostile Takeover")
    corp.accept()
    runner.accept()
    assert (runner.encountering, corp.card("Archangel").strength) == ("Archangel", 0)
    runner.use("Unity", "break")
    runner.leave_encounter()
    assert (runner.accessing, corp.card("Archangel").strength) == ("Archangel", 6)


def test_3_9_5b_example_1_a_boost_lasts_for_the_encounter():
    _, runner = meet("Tithe", Runner(rig=["Corroder"], hand=["Unity"]))
    runner.use("Corroder", "boost")
    assert runner.card("Corroder").strength == 3
    runner.leave_encounter()
    assert (runner.running, runner.card("Corroder").strength) == ("R&D", 2)


def test_3_9_5c_example_1_a_boost_lasts_for_the_run_or_else_the_encounter():
    _, runner = runner_turn(Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=["Gordian Blade"]))
    runner.run("R&D")
    runner.use("Gordian Blade", "boost")
    runner.encounter("Palisade")
    assert runner.card("Gordian Blade").strength == 3

    ambush = event(ForceEncounter(REZZED & ICE))
    _, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=["Gordian Blade"], hand=[ambush])
    )
    runner.play(ambush)
    runner.use("Gordian Blade", "boost")
    assert (runner.running, runner.card("Gordian Blade").strength) == (None, 3)
    runner.leave_encounter()
    assert runner.card("Gordian Blade").strength == 2


def test_3_9_5d_example_1_a_boost_outside_an_encounter_is_gone_at_once():
    _, runner = runner_turn(Runner(rig=["Corroder"]))
    runner.use("Corroder", "boost")
    assert (runner.credits, runner.card("Corroder").strength) == (4, 2)


def test_4_1_2a_example_1_a_facedown_card_is_shown_to_be_of_the_required_type():
    corp, runner = runner_turn(
        Corp(
            archives=["Fast Break", "Tithe"],
            roots={"Server 1": [rezzed("Clone Suffrage Movement")]},
        )
    )
    runner.end_turn()
    assert corp.card("Fast Break").known_to == {"corp"}
    corp.choose("Fast Break")
    [shown] = happened(corp, facts.Revealed)
    assert (shown.was.id, shown.was.zone) == ("fast_break", Zone.DISCARD)
    assert any("reveals Fast Break" in line for line in log(runner))
    assert corp.card("Fast Break").zone == "hand"


def test_4_6_6i_example_1_a_trashed_upgrade_means_the_server_that_it_left():
    corp, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed("Warroid Tracker")]}), Runner(rig=["Cleaver", "Unity"])
    )
    runner.run("Server 1")
    runner.trash()
    assert corp.archives == ["Warroid Tracker"]
    trace(corp, runner)
    assert sorted(runner.heap) == ["Cleaver", "Unity"]


def test_4_6_6i_example_2_trashed_ice_means_its_old_server_and_is_not_counted_there():
    corp, runner = runner_turn(
        Corp(
            ice={"Server 1": [rezzed("Border Control"), "Tithe", "Ping"]},
            roots={"Server 1": [rezzed("ZATO City Grid")]},
        )
    )
    runner.run("Server 1")
    corp.choose("Gain")
    corp.accept()
    assert (corp.archives, gains(corp)) == (["Border Control"], [2])


def test_4_6_6i_example_3_for_ice_that_was_already_in_archives_this_server_is_archives():
    corp, runner = runner_turn(
        Corp(
            archives=["Border Control"],
            ice={"R&D": ["Palisade"], "Archives": ["Tithe", "Ping"]},
            roots={"R&D": [rezzed("Nanisivik Grid")]},
        )
    )
    runner.run("R&D")
    corp.choose("Border Control")
    corp.choose("Gain")
    assert gains(corp) == [2]


def test_4_6_8f_example_1_a_limit_of_one_remote_bars_a_second():
    corp, _ = corp_turn(Corp(identity="Earth Station", hand=["Adonis Campaign", "Tithe"]))
    corp.install("Adonis Campaign", "new")
    assert (corp.can.install("Tithe", "new"), corp.can.install("Tithe", "Server 1")) == (
        False,
        True,
    )


def test_4_8_3_example_1_a_program_found_in_the_heap_is_installed_from_there():
    _, runner = runner_turn(Runner(identity="Exile", hand=["Test Run"], heap=["Corroder"]))
    runner.play("Test Run")
    runner.choose("Heap")
    runner.choose("Corroder")
    assert (runner.rig, runner.hand) == (["Corroder"], ["Sure Gamble"])


def test_4_8_7_example_1_the_runner_cannot_follow_a_card_through_a_draw_of_two():
    for buried in ("Tithe", "Ping"):
        corp, runner = runner_turn(
            Corp(
                deck=["Tithe", "Ping", "Sprint"],
                roots={"Server 1": [rezzed("Daily Business Show")]},
            )
        )
        runner.run("R&D")
        runner.finish_run()
        assert "runner" in corp.card("Tithe").known_to
        runner.end_turn()
        corp.choose(buried)
        assert (corp.deck[-1], corp.card("Tithe").known_to) == (buried, {"corp"})


def test_5_2_1a_example_1_spending_a_click_makes_an_action_and_losing_one_does_not():
    _, runner = meet("Eli 1.0", Runner(rig=["Professional Contacts"]))
    runner.use("Eli 1.0")
    assert (runner.encountering, len(happened(runner, facts.ActionTaken))) == ("Eli 1.0", 1)
    runner.finish_run()
    runner.use("Professional Contacts")
    assert len(happened(runner, facts.ActionTaken)) == 2


def test_5_2_2b_example_1_the_action_lasts_until_stimhack_is_trashed():
    _, runner = runner_turn(Runner(hand=["Stimhack", "Sure Gamble"]))
    runner.play("Stimhack")
    runner.choose("R&D")
    runner.finish_run()
    order = [facts.RunEnds, facts.DamageDone, facts.ActionEnds]
    assert kinds_that_happened(runner, *order) == order
    last, end = happened(runner, facts.Trashed, facts.ActionEnds)[-2:]
    assert (last.was.id, type(end)) == ("stimhack", facts.ActionEnds)


def test_5_2_5b_example_1_two_operations_are_one_action():
    corp, _ = corp_turn(Corp(identity="MirrorMorph", hand=["Hedge Fund", "Lateral Growth"]))
    corp.play("Hedge Fund")
    corp.play("Lateral Growth")
    corp.take_credit()
    assert (corp.prompt, corp.credits, corp.clicks) == (None, 12, 0)
