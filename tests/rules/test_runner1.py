"""Examples in the rules that use the Runner's earliest cards."""

from rezzed.cards.vocabulary import (
    ICE,
    INSTALLED,
    RESOURCE,
    REZZED,
    EndTheRun,
    ForceEncounter,
    Sub,
    Target,
    Trash,
    facts,
)
from rezzed.decks.legality import Kind
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.building import faults
from tests.cards.positions import grip, next_turn, power
from tests.cards.runs import meet
from tests.engine.props import (
    corp_turn,
    event,
    happened,
    ice,
    kinds_that_happened,
    net,
    runner_turn,
)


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


def test_1_10_5d_example_1_recurring_credits_are_refilled_only_to_their_number():
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(hand=["Spinal Modem"], rig=["Corroder"])
    )
    runner.install("Spinal Modem")
    modem = runner.card("Spinal Modem")
    assert modem.counters("credit") == 2
    runner.run("R&D")
    runner.use("Corroder", "break")
    runner.finish_run()
    assert modem.counters("credit") == 1
    next_turn(corp, runner)
    assert modem.counters("credit") == 2


def _test_run_for(title):
    _, runner = runner_turn(Runner(hand=["Test Run"], deck=[title]))
    runner.play("Test Run")
    runner.choose(title)
    return runner


def test_8_6_4_example_1_test_run_is_trashed_before_its_delayed_ability():
    runner = _test_run_for("Corroder")
    assert (runner.heap, runner.rig) == (["Test Run"], ["Corroder"])
    runner.end_turn()
    assert runner.deck == ["Corroder"]


def test_9_1_8g_example_2_nanuq_leaves_the_game_from_the_stack():
    runner = _test_run_for("Nanuq")
    runner.end_turn()
    assert (runner.deck, runner.removed) == ([], ["Nanuq"])


def test_9_6_4b_example_2_each_exposed_card_is_an_occurrence():
    corp, runner = runner_turn(
        Corp(ice={"HQ": ["Tithe", "Palisade"]}),
        Runner(rig=["Blackguard"], hand=["Satellite Uplink"]),
    )
    runner.play("Satellite Uplink")
    runner.choose("Tithe", "Palisade")
    assert (corp.card("Tithe").rezzed, corp.card("Palisade").rezzed) == (True, True)


def test_9_6_13c_example_1_the_tag_comes_once_and_without_joshua():
    sell = event(Trash(Target(1, INSTALLED & RESOURCE)))
    corp, runner = corp_turn(Runner(rig=["Joshua B."], hand=[sell]))
    corp.end_turn()
    runner.accept()
    runner.play(sell)
    next_turn(corp, runner)
    runner.end_turn()
    assert (runner.rig, runner.tags) == ([], 1)


def test_9_12_3a_example_1_any_way_to_trash_will_do_but_one_must_be_used():
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["Mumbad Virtual Tour"]}),
        Runner(rig=[card("Imp", virus=1), card("Scrubber", credit=2)], credits=4),
    )
    runner.run("Server 1")
    assert (runner.can.leave(), runner.can.use("Imp"), runner.can.trash()) == (False, True, True)


def test_9_12_3b_example_1_having_to_pay_a_trash_cost_does_not_compel_imp():
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["PAD Campaign"]}),
        Runner(rig=[card("Imp", virus=1), "Neutralize All Threats"], credits=3),
    )
    runner.run("Server 1")
    assert (runner.can.leave(), runner.can.use("Imp")) == (True, True)


def test_9_12_5d_example_1_a_persisting_ability_does_not_see_a_second_run():
    _, runner = runner_turn(
        Corp(roots={"HQ": [rezzed("AMAZE Amusements")]}, hand=["Offworld Office"] * 2),
        Runner(rig=["Doppelgänger"]),
    )
    runner.run("HQ")
    runner.choose("AMAZE Amusements")
    runner.trash()
    runner.steal()
    runner.accept()
    runner.choose("HQ")
    runner.steal()
    runner.finish_run()
    assert (runner.points, runner.tags) == (4, 2)


def test_1_10_3c_example_1_cyberfeeder_pays_for_atmans_counters():
    _, runner = runner_turn(Runner(hand=["Atman"], rig=[card("Cyberfeeder", credit=1)], credits=3))
    runner.install("Atman")
    runner.choose(1)
    assert power(runner, "Atman") == 1


def test_4_8_3_example_1_a_program_found_in_the_heap_is_installed_from_there():
    _, runner = runner_turn(Runner(identity="Exile", hand=["Test Run"], heap=["Corroder"]))
    runner.play("Test Run")
    runner.choose("Heap")
    runner.choose("Corroder")
    assert (runner.rig, runner.hand) == (["Corroder"], ["Sure Gamble"])


def test_5_2_1a_example_1_spending_a_click_makes_an_action_and_losing_one_does_not():
    _, runner = meet("Eli 1.0", Runner(rig=["Professional Contacts"]))
    runner.use("Eli 1.0")
    assert (runner.encountering, len(happened(runner, facts.ActionTaken))) == ("Eli 1.0", 1)
    runner.finish_run()
    runner.use("Professional Contacts")
    assert len(happened(runner, facts.ActionTaken)) == 2


def test_9_9_5a_example_1_prevented_damage_was_still_the_first_time():
    corp, runner = meet(
        ice(net(1), net(1)),
        Corp(roots={"R&D": [rezzed("Tori Hanzō")]}),
        grip(3, rig=["Feedback Filter"], credits=3),
    )
    runner.use("Feedback Filter", "dampen")
    assert (corp.prompt, len(runner.hand), runner.hand_size) == (None, 2, 5)
