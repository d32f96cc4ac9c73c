"""A mistake in a scenario must be loud, or a test could pass by accident."""

import pytest

from rezzed.testing import Corp, NotOffered, Runner, ScenarioError, card, rezzed, scenario


@pytest.mark.parametrize(
    ("corp", "runner", "saying"),
    [
        (Corp(hand=["Hedge Fnd"]), Runner(), "Hedge Fund"),
        (Corp(hand=["Sure Gamble"]), Runner(), "isn’t a Corp card"),
        (Corp(roots={"Server 1": ["Palisade"]}), Runner(), "belongs in ice"),
        (Corp(ice={"RD": ["Palisade"]}), Runner(), "isn’t HQ"),
        (Corp(), Runner(rig=[card("Botulus", on="Palisade")]), "must be installed"),
    ],
)
def test_an_impossible_position(corp, runner, saying):
    with pytest.raises(ScenarioError, match=saying):
        scenario(corp, runner)


def test_a_play_that_is_not_allowed_says_why():
    corp, _ = scenario(Corp(hand=["Hedge Fund"], credits=0))
    with pytest.raises(NotOffered, match="Costs 5"):
        corp.play("Hedge Fund")


def test_can_changes_nothing_and_does_not_hide_a_misspelling():
    corp, runner = scenario(Corp(hand=["Hedge Fund"]), Runner(rig=["Cleaver"]))
    assert corp.can.play("Hedge Fund")
    assert (corp.credits, corp.hand) == (5, ["Hedge Fund"])
    with pytest.raises(ScenarioError):
        corp.can.play("Hedge Fnd")
    with pytest.raises(ScenarioError):
        runner.can.use("Cleaver", "smash")


def test_the_other_player_can_act_between_actions_at_no_cost_to_the_first():
    corp, runner = scenario(Corp(roots={"Server 1": ["Nico Campaign"]}), turn="runner")
    corp.rez("Nico Campaign")
    assert (corp.card("Nico Campaign").rezzed, runner.clicks, runner.credits) == (True, 4, 5)


def test_finishing_a_run_never_makes_a_choice_for_the_test():
    _, runner = scenario(Corp(ice={"HQ": [rezzed("Funhouse")]}), turn="runner")
    runner.run("HQ")
    with pytest.raises(NotOffered, match="can’t finish"):
        runner.finish_run()
