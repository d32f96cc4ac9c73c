"""Examples in the rules that use the cards of Data and Destiny, Mumbad and Flashpoint."""

from rezzed.cards.vocabulary import Tag
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power, worth
from tests.cards.runs import meet, run_through, trace
from tests.engine.props import asset, ice, log, runner_turn


def test_6_8_2b_example_1_ending_the_run_drops_tollbooths_pending_ability():
    corp, runner = meet("Tollbooth", Runner(rig=["Security Nexus"]))
    runner.accept()
    trace(corp, runner)
    assert (runner.running, runner.credits) == (None, 5)


def test_8_2_2_example_1_harbinger_is_still_trashed():
    _, runner = runner_turn(Runner(rig=["Harbinger", "Wasteland"], hand=["Independent Thinking"]))
    runner.play("Independent Thinking")
    runner.choose("Harbinger")
    assert (runner.credits, runner.card("Harbinger").installed) == (5, True)


def test_9_9_4c_example_1_an_interrupt_that_is_no_longer_relevant():
    _, runner = meet("Rototurret", Runner(rig=["Harbinger", "Sacrificial Construct"]))
    runner.use("Sacrificial Construct")
    runner.finish_run()
    assert runner.card("Harbinger").faceup


def test_1_16_1b_example_2_a_tag_that_would_be_prevented_cannot_be_a_cost():
    _, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Funhouse")]}), Runner(identity="Jesminder Sareen")
    )
    runner.run("HQ")
    runner.go_on()
    assert (runner.running, runner.prompt, runner.tags) == (None, None, 0)


def test_6_8_5_example_2_the_noble_path_is_over_when_the_run_ends():
    corp, runner = runner_turn(
        Corp(
            ice={"HQ": [rezzed(ice(Tag(1)))]},
            roots={"Server 1": [rezzed("Dedicated Response Team")]},
        ),
        Runner(hand=["The Noble Path"]),
    )
    runner.play("The Noble Path")
    runner.choose("HQ")
    runner.finish_run()
    assert corp.won == "flatline"


def test_8_7_2b_example_1_a_search_finds_only_what_can_be_installed():
    deck = ["Sure Gamble", "Femme Fatale", "Corroder"]
    _, runner = runner_turn(Runner(rig=["Artist Colony"], score_area=worth(1), deck=deck))
    runner.use("Artist Colony")
    assert runner.choices == ["Corroder"]


def test_9_9_7f_example_1_removing_no_damage_is_not_preventing_any():
    corp, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed("Angelique Garza Correa")]}, score_area=["The Cleaners"]),
        grip(3, rig=[card("Plascrete Carapace", power=4), "Guru Davinder"]),
    )
    runner.run("Server 1")
    corp.accept()
    runner.use("Plascrete Carapace")
    runner.use("Plascrete Carapace")
    runner.finish_run()
    assert (len(runner.hand), runner.credits, runner.heap) == (3, 5, [])
    assert power(runner, "Plascrete Carapace") == 2


def test_10_3_6_example_1_jesminder_cannot_prevent_tags_after_the_run():
    _, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed("AMAZE Amusements"), "Hostile Takeover"]}),
        Runner(identity="Jesminder Sareen"),
    )
    run_through(runner, "Server 1")
    assert runner.tags == 2


def test_6_5_9a_example_1_an_encounter_within_an_encounter():
    corp, runner = meet("Shiro", Corp(deck=["Chrysalis"], credits=0), grip(3))
    runner.encounter("Chrysalis")
    runner.go_on()
    assert (len(runner.hand), runner.encountering) == (1, "Shiro")
    runner.trash()
    assert (corp.archives, runner.running) == (["Chrysalis"], "R&D")


def test_6_8_5_example_1_the_noble_path_lasts_through_the_run_ends_phase():
    row = [rezzed("Chum"), rezzed("Wall of Static")]
    corp, runner = runner_turn(
        Corp(ice={"HQ": row}, roots={"HQ": [rezzed("Georgia Emelyov")]}),
        Runner(hand=["The Noble Path"]),
    )
    runner.play("The Noble Path")
    runner.choose("HQ")
    runner.finish_run()
    assert corp.won is None
    assert sum("prevents" in line for line in log(runner)) == 2


def test_9_12_3c_example_1_must_choose_what_can_be_done():
    _, runner = meet("Fairchild 2.0", grip(1, credits=3))
    runner.finish_run()
    assert runner.credits == 1


def test_case_12_the_first_installed_card_need_not_be_the_first_card():
    corp, runner = runner_turn(
        Corp(identity="NBN: Controlling the Message", hand=[asset()], roots={"Server 1": [asset()]})
    )
    runner.run("HQ")
    runner.trash()
    assert corp.prompt is None
    runner.run("Server 1")
    runner.trash()
    assert corp.can.accept()
