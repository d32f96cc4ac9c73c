"""The examples in CR 1 to 5."""

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import (
    PROGRAM,
    RUNNER,
    Credits,
    EndTheRun,
    Modifier,
    Stat,
    Target,
    Trash,
    Unless,
    threat,
)
from rezzed.decks.tally import agenda_points_needed
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, ice, resource, runner_turn


def test_1_4_6d_example_1_a_deck_of_66_needs_28_or_29_points():
    identity = LIBRARY["near_earth_hub_broadcast_center"].printed
    assert agenda_points_needed(66, identity) == (28, 29)


def test_1_10_3c_example_3_a_toll_takes_hosted_credits_if_only_they_can_pay_it():
    _, runner = meet("Tollbooth", Runner(credits=1, rig=[card("Ghost Runner", credit=2)]))
    assert (runner.credits, runner.heap, runner.encountering) == (0, ["Ghost Runner"], "Tollbooth")


def test_1_12_6_example_2_a_card_trashed_off_rnd_still_counts_as_an_access():
    deck = ["Adonis Campaign", "Tithe", "Ping"]
    _, runner = runner_turn(Corp(deck=deck), Runner(hand=["Jailbreak"]))
    runner.play("Jailbreak")
    runner.choose("R&D")
    runner.trash()
    runner.finish_run()
    assert runner.accessed == ["Adonis Campaign", "Tithe"]


def test_1_12_6a_example_1_a_persistent_ability_keeps_the_server_of_its_old_object():
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["Offworld Office", rezzed("AMAZE Amusements")]})
    )
    runner.run("Server 1")
    runner.choose("Offworld Office")
    runner.steal()
    runner.trash()
    assert (runner.running, runner.tags) == (None, 2)


def test_1_13_3_example_1_hosted_credits_are_not_lost():
    _, runner = meet("Whitespace", Runner(credits=1, rig=[card("Ghost Runner", credit=3)]))
    runner.leave_encounter()
    assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (0, 3)


def test_1_15_1_example_4_a_breaker_targets_one_or_two_subroutines():
    _, runner = meet(rezzed("Eli 1.0"), Runner(rig=["Cleaver"]))
    runner.take_full_control()
    runner.use("Cleaver", "boost")
    runner.use("Cleaver", "break")
    assert runner.can.choose("End the run.", "End the run.")
    runner.choose("End the run.")
    assert runner.unbroken == ["End the run."]


def test_1_15_2c_example_1_a_target_with_no_zone_is_an_installed_card():
    shredder = ice(Trash(Target(1, PROGRAM), by=RUNNER))
    _, runner = meet(shredder, Runner(rig=["Cleaver", "Carmen"], hand=["Unity"], deck=["Mayfly"]))
    runner.go_on()
    assert runner.choices == ["Carmen", "Cleaver"]


def test_1_16_11b_example_1_paying_a_nested_cost_averts_the_effect():
    toll = ice(Unless(EndTheRun(), Credits(1)))
    for answer, credits in (("yes", 4), ("no", 5)):
        _, runner = meet(toll)
        runner.choose(answer)
        assert (gets_in(runner), runner.credits) == (answer == "yes", credits)


def test_1_17_1a_example_1_the_threat_level_is_the_higher_score():
    def gauge(level):
        return resource(Modifier(Stat.LINK, 1, while_=threat(level)))

    _, runner = runner_turn(
        Corp(score_area=["Send a Message"]),
        Runner(score_area=["Offworld Office"] * 2, rig=[gauge(4), gauge(5)]),
    )
    assert runner.link == 1


def test_1_19_4_example_1_the_trash_symbol_is_a_cost_of_trashing_that_card():
    _, runner = runner_turn(Runner(rig=["Fall Guy"]))
    runner.use("Fall Guy", "Gain")
    assert (runner.heap, runner.credits) == (["Fall Guy"], 7)


def test_1_20_2_example_1_extra_memory_makes_room_for_a_fifth_program():
    rig = ["T400 Memory Diamond", "Cleaver", "Carmen", "Unity", "Leech"]
    _, runner = runner_turn(Runner(rig=rig, hand=["Corroder"]))
    runner.install("Corroder")
    assert (runner.rig, runner.unused_memory) == ([*rig, "Corroder"], 0)


def test_3_9_5b_example_1_a_boost_lasts_for_the_encounter():
    _, runner = meet("Tithe", Runner(rig=["Corroder"], hand=["Unity"]))
    runner.use("Corroder", "boost")
    assert runner.card("Corroder").strength == 3
    runner.leave_encounter()
    assert (runner.running, runner.card("Corroder").strength) == ("R&D", 2)


def test_3_9_5d_example_1_a_boost_outside_an_encounter_is_gone_at_once():
    _, runner = runner_turn(Runner(rig=["Corroder"]))
    runner.use("Corroder", "boost")
    assert (runner.credits, runner.card("Corroder").strength) == (4, 2)


def test_4_6_8f_example_1_a_limit_of_one_remote_bars_a_second():
    corp, _ = corp_turn(Corp(identity="Earth Station", hand=["Adonis Campaign", "Tithe"]))
    corp.install("Adonis Campaign", "new")
    assert (corp.can.install("Tithe", "new"), corp.can.install("Tithe", "Server 1")) == (
        False,
        True,
    )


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
