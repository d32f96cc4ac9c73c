"""Examples in the rules that use the Runner's earliest cards."""

from rezzed.cards.vocabulary import ICE, REZZED, EndTheRun, ForceEncounter, Sub, facts
from rezzed.decks.legality import Kind
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.building import faults
from tests.cards.runs import meet
from tests.engine.props import event, happened, ice, kinds_that_happened, runner_turn


def test_1_4_5a_example_1_each_copy_adds_its_influence():
    def is_over(copies, femmes):
        """The other cards use 11 of the 15, and each Femme Fatale 1 more."""
        rest = {"account_siphon": 2, "desperado": 1, "femme_fatale": femmes}
        return Kind.INFLUENCE in faults("noise_hacker_extraordinaire", diesel=copies, **rest)

    assert (is_over(1, 2), is_over(1, 3)) == (False, True)
    assert (is_over(2, 0), is_over(2, 1)) == (False, True)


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


def test_5_2_2b_example_1_the_action_lasts_until_stimhack_is_trashed():
    _, runner = runner_turn(Runner(hand=["Stimhack", "Sure Gamble"]))
    runner.play("Stimhack")
    runner.choose("R&D")
    runner.finish_run()
    order = [facts.RunEnds, facts.DamageDone, facts.ActionEnds]
    assert kinds_that_happened(runner, *order) == order
    last, end = happened(runner, facts.Trashed, facts.ActionEnds)[-2:]
    assert (last.was.id, type(end)) == ("stimhack", facts.ActionEnds)


def test_9_1_6c_example_1_the_card_that_pays_is_used_too():
    _, runner = meet(
        ice(EndTheRun(), subtypes=(Sub.SENTRY,)),
        Runner(rig=["Mimic", card("Cyberfeeder", credit=1)]),
    )
    runner.use("Mimic")
    assert {each.was.id for each in happened(runner, facts.Used)} == {"mimic", "cyberfeeder"}


def test_9_12_3d_example_1_avoiding_the_tag_does_not_end_the_run():
    _, runner = meet("Data Raven", Runner(rig=["Decoy"]))
    runner.choose("tag")
    runner.use("Decoy")
    assert (runner.tags, runner.encountering) == (0, "Data Raven")
