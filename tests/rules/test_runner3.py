"""Examples in the rules that use Runner cards of the Lunar and SanSan cycles."""

from rezzed.testing import Runner
from tests.cards.positions import next_turn
from tests.engine.props import runner_turn


def test_1_16_1a_example_1_a_cost_cannot_be_prevented():
    _, runner = runner_turn(Runner(rig=["Clone Chip", "LLDS Energy Regulator"], heap=["Cache"]))
    runner.use("Clone Chip")
    assert (runner.prompt, runner.heap) == (None, ["Clone Chip"])


def test_9_6_5d_example_1_a_condition_in_the_effect_is_checked_as_it_resolves():
    rig = ["Access to Globalsec", "Underworld Contact", "The Supplier"]
    corp, runner = runner_turn(Runner(rig=rig, hand=["Dyson Mem Chip"]))
    runner.use("The Supplier")
    runner.choose("Dyson Mem Chip")
    next_turn(corp, runner)
    runner.choose("Dyson Mem Chip")
    assert (runner.link, runner.credits) == (2, 5 - 1 + 1)


def test_1_13_6a_example_1_a_host_is_one_more_place_to_install():
    _, runner = runner_turn(Runner(rig=["Off-Campus Apartment"], hand=["Decoy"]))
    assert runner.can.install("Decoy")
    assert runner.can.install("Decoy", on="Off-Campus Apartment")
