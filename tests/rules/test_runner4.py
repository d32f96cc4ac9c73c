"""Examples in the rules that use the cards of Data and Destiny, Mumbad and Flashpoint."""

from rezzed.testing import Runner
from tests.cards.runs import meet, trace
from tests.engine.props import runner_turn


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
