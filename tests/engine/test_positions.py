"""Positions, and what happens when ice or the Runner moves during a run (CR 6.2)."""

import pytest

from rezzed.cards.vocabulary import (
    ARCHIVES,
    HQ,
    ICE,
    IN_HQ,
    JUST_INWARD,
    THIS,
    AddToHand,
    Derez,
    ForceEncounter,
    Gain,
    Ignoring,
    Install,
    MoveRunner,
    Span,
    Sub,
    SwapIce,
    Target,
    Trash,
    facts,
    has,
    this,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import agenda, event, gains, happened, ice, on, runner_turn


def marker(amount, *more):
    """Rezzed ice that shows it was encountered by the credits that it gains."""
    return rezzed(ice(Gain(amount), *more))


def run_through(corp, server="Archives"):
    corp, runner = runner_turn(corp)
    runner.run(server)
    return corp, runner


def test_6_2_5b_ice_is_met_from_the_outside_in_and_only_if_rezzed():
    _, runner = run_through(Corp(ice={"Archives": [marker(1), ice(Gain(2)), marker(3)]}))
    runner.finish_run()
    assert gains(runner) == [1, 3]


def test_6_2_6a_ice_installed_outward_of_the_runner_is_not_approached():
    corp, runner = run_through(Corp(hand=["Tithe"], ice={"Archives": [marker(1, Install(IN_HQ))]}))
    corp.choose("Archives")
    corp.choose()
    runner.finish_run()
    assert (corp.ice("Archives")[0], len(happened(runner, facts.IceApproached))) == ("Tithe", 1)


def test_6_2_6b_ice_installed_inward_of_the_runner_is_approached_next():
    new = ice(Gain(2))
    builder = marker(1, Install(IN_HQ, to=JUST_INWARD, ignoring=Ignoring.ALL_COSTS))
    corp, runner = run_through(Corp(hand=[new], ice={"Archives": [builder, marker(3)]}))
    corp.choose()
    corp.rez(new)
    runner.finish_run()
    assert (gains(runner), corp.ice("Archives")[1]) == ([1, 2, 3], new)


def test_6_2_6b_ice_removed_ahead_of_the_runner_is_skipped():
    doomed = rezzed(ice(Gain(2), subtypes=(Sub.TRAP,)))
    _, runner = run_through(
        Corp(ice={"Archives": [marker(1, Trash(has(Sub.TRAP))), doomed, marker(3)]})
    )
    runner.finish_run()
    assert gains(runner) == [1, 3]


def test_6_2_6_removing_ice_behind_the_runner_does_not_move_them():
    doomed = rezzed(ice(Gain(1), subtypes=(Sub.TRAP,)))
    _, runner = run_through(
        Corp(ice={"Archives": [doomed, marker(2, Trash(has(Sub.TRAP))), marker(3)]})
    )
    runner.finish_run()
    assert gains(runner) == [1, 2, 3]


def test_6_2_7a_ice_trashed_on_approach_is_not_encountered_and_the_run_goes_on():
    _, runner = run_through(
        Corp(ice={"Archives": [marker(1, on(facts.IceApproached, this)(Trash(THIS))), marker(2)]})
    )
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.RunSuccessful))) == ([2], 1)


@pytest.mark.parametrize("leave", [Trash, Derez, AddToHand])
def test_6_2_7c_an_encounter_stops_when_its_ice_leaves_or_is_derezzed(leave):
    _, runner = run_through(Corp(ice={"Archives": [marker(1, leave(THIS), Gain(2)), marker(3)]}))
    runner.finish_run()
    assert gains(runner) == [1, 3]


def test_6_2_7b_after_a_swap_on_approach_the_runner_meets_the_new_ice():
    shy = marker(1, on(facts.IceApproached, this)(SwapIce(ICE)))
    _, runner = run_through(Corp(ice={"Archives": [shy], "HQ": [marker(2)]}))
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.IceApproached))) == ([2], 1)
    assert happened(runner, facts.RunSuccessful)[0].server == ARCHIVES


def test_6_2_7d_the_runner_goes_with_encountered_ice_that_is_swapped():
    frog = rezzed(ice(SwapIce(has(Sub.TRAP)), Gain(1), subtypes=(Sub.TRAP,)))
    partner = rezzed(ice(Gain(9), subtypes=(Sub.TRAP,)))
    _, runner = run_through(Corp(ice={"Archives": [frog, marker(8)], "HQ": [partner, marker(2)]}))
    runner.finish_run()
    assert (gains(runner), happened(runner, facts.RunSuccessful)[0].server) == ([1, 2], HQ)


def test_6_2_7e_swapping_ice_just_passed_does_not_bring_the_runner_back():
    shy = marker(1, on(facts.IcePassed, this)(SwapIce(ICE)))
    _, runner = run_through(Corp(ice={"Archives": [shy], "HQ": [marker(2)]}))
    runner.finish_run()
    assert gains(runner) == [1]


def test_8_8_3a_swapped_ice_keeps_its_face_its_counters_and_what_it_hosts():
    swap = event(SwapIce(Target(2, ICE)))
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Tithe", power=1), "Whitespace"], "R&D": ["Palisade"]}),
        Runner(hand=[swap], rig=[card("Mayfly", on="Tithe")]),
    )
    runner.play(swap)
    runner.choose("Tithe", "Palisade")
    assert (corp.ice("HQ"), corp.ice("R&D")) == (["Palisade", "Whitespace"], ["Tithe"])
    tithe = corp.card("Tithe")
    assert (tithe.rezzed, tithe.counters("power"), corp.card("Mayfly").host) == (True, 1, "Tithe")


def test_8_8_2_one_piece_of_ice_cannot_be_swapped():
    swap = event(SwapIce(Target(2, ICE)))
    corp, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(hand=[swap]))
    runner.play(swap)
    assert corp.ice("HQ") == ["Tithe"]


def test_6_2_8a_moving_to_other_ice_leaves_the_encounter_and_changes_the_server():
    goal = rezzed(ice(Gain(2), subtypes=(Sub.TRAP,)))
    chute = marker(1, MoveRunner(has(Sub.TRAP)), Gain(9))
    _, runner = run_through(Corp(ice={"Archives": [chute], "HQ": [marker(8), goal, marker(3)]}))
    runner.finish_run()
    assert (gains(runner), happened(runner, facts.RunSuccessful)[0].server) == ([1, 2, 3], HQ)
    assert len(happened(runner, facts.IcePassed)) == 2


def test_6_2_5c_the_runner_can_be_sent_back_on_approaching_the_server():
    loop = agenda(on(facts.ServerApproached, first_each=Span.RUN)(MoveRunner(ICE)))
    _, runner = run_through(Corp(score_area=[loop], ice={"Archives": [marker(1)]}))
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.RunSuccessful))) == ([1, 1], 1)


@pytest.mark.parametrize("moment", [facts.IceApproached, facts.RunSuccessful, facts.RunEnds])
def test_6_2_8c_no_move_happens_to_the_approached_ice_or_once_the_run_has_succeeded(moment):
    _, runner = run_through(
        Corp(score_area=[agenda(on(moment)(MoveRunner(ICE)))], ice={"Archives": [marker(1)]})
    )
    runner.finish_run()
    assert (gains(runner), len(happened(runner, facts.IceApproached))) == ([1], 1)


def test_6_5_9d_a_move_during_a_forced_encounter_lets_that_encounter_finish():
    goal = rezzed(ice(Gain(2), subtypes=(Sub.TRAP,)))
    chute = rezzed(ice(MoveRunner(has(Sub.TRAP)), Gain(1), subtypes=(Sub.AP,)))
    outer = rezzed(ice(ForceEncounter(has(Sub.AP)), Gain(9)))
    _, runner = run_through(Corp(ice={"Archives": [outer], "R&D": [chute], "HQ": [goal]}))
    runner.finish_run()
    assert gains(runner) == [1, 2]
