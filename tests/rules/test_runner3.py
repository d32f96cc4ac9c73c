"""Examples in the rules that use Runner cards of the Lunar and SanSan cycles."""

from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import END, meet
from tests.engine.props import corp_turn, happened, runner_turn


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


def test_7_3_6_example_1_a_replaced_access_is_not_counted():
    _, runner = runner_turn(
        Corp(archives=["Enigma", "Tithe"], hand=["Hedge Fund"]),
        Runner(identity="Zahya Sadeghi", rig=["Hades Shard", "Archives Interface"]),
    )
    runner.run("HQ")
    runner.use("Hades Shard")
    runner.choose("Enigma")
    runner.accept()
    runner.leave()
    runner.accept()
    assert (runner.accessed, runner.credits) == (["Tithe", "Hedge Fund"], 7)


def immolating_past_hudson():
    ice = {"Archives": [rezzed("Hudson 1.0")], "HQ": [rezzed("Enigma")]}
    corp, runner = runner_turn(
        Corp(archives=["Enigma", "Hedge Fund"], ice=ice), Runner(hand=["Immolation Script"])
    )
    runner.play("Immolation Script")
    return corp, runner


def test_7_3_6_example_2_a_replaced_access_does_not_use_up_a_limit():
    corp, runner = immolating_past_hudson()
    runner.choose("Enigma")
    runner.accept()
    runner.finish_run()
    assert (corp.ice("HQ"), len(runner.accessed)) == ([], 1)

    corp, runner = immolating_past_hudson()
    runner.choose("Hedge Fund")
    assert (corp.ice("HQ"), runner.running) == (["Enigma"], None)


def test_7_4_3_example_1_a_chosen_card_is_no_longer_a_candidate():
    corp, runner = runner_turn(
        Corp(archives=["Enigma"], ice={"HQ": [rezzed("Enigma")]}),
        Runner(hand=["Immolation Script"]),
    )
    trashed = corp.card("Enigma", at="HQ")
    runner.play("Immolation Script")
    runner.accept()
    runner.finish_run()
    assert [each.card.index for each in happened(runner, facts.Accessed)] == [trashed.index]


def test_9_1_2a_example_1_the_latest_trigger_resolves_first():
    corp, runner = runner_turn(
        Corp(deck=["Snare!"]), grip(2, identity='Armand "Geist" Walker', rig=["Decoy"])
    )
    runner.run("R&D")
    corp.accept()
    runner.use("Decoy")
    assert (corp.won, runner.tags, runner.hand) == (None, 0, [])


def test_9_6_10_example_1_a_pending_ability_is_lost_with_its_card():
    corp, runner = corp_turn(Runner(rig=["Aesop’s Pawnshop", "Drug Dealer"]))
    corp.end_turn()
    runner.choose("Aesop’s Pawnshop")
    runner.accept()
    assert (runner.credits, runner.heap) == (8, ["Drug Dealer"])


def test_9_9_7b_example_1_wholly_prevented_damage_cannot_be_increased():
    _, runner = runner_turn(
        Corp(score_area=["The Cleaners"]),
        Runner(rig=["Chrome Parlor"], hand=["Net-Ready Eyes", "Diesel"]),
    )
    runner.install("Net-Ready Eyes")
    assert runner.hand == ["Diesel"]


def test_9_8_3d_example_2_gained_subroutines_are_lost_from_the_last():
    corp, runner = meet(
        "Ashigaru", Corp(hand=["Hedge Fund"] * 3), Runner(identity="Quetzal", rig=["Utopia Shard"])
    )
    runner.use("Quetzal")
    assert runner.unbroken == [END] * 2
    runner.use("Utopia Shard")
    assert (len(corp.card("Ashigaru").subroutines), runner.unbroken) == (1, [])
