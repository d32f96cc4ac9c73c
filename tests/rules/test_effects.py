"""The examples in CR 9.9 and 9.10."""

from rezzed.cards.vocabulary import (
    Credits,
    DamageType,
    facts,
    prevent_damage,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import (
    corp_turn,
    happened,
    ice,
    log,
    net,
    resource,
    runner_turn,
)


def automating(*sides):
    """The Class Act interrupts only if a draw is expected."""
    deck = ["Cleaver", "Unity"]
    return runner_turn(
        *sides, Runner(rig=["The Class Act"], hand=["Process Automation"], deck=deck)
    )


def test_9_9_2_example_1_both_halves_of_an_instruction_are_expected_before_either_happens():
    _, runner = automating()
    runner.play("Process Automation")
    assert (runner.choices, runner.credits, runner.hand) == (["Cleaver", "Unity"], 5, [])
    runner.choose("Cleaver")
    assert (runner.credits, runner.hand) == (7, ["Unity"])


def test_9_9_2_example_2_a_forbidden_draw_is_not_expected():
    _, runner = automating(Corp(ice={"R&D": [rezzed("Lockdown")]}))
    run_through(runner, "R&D")
    runner.play("Process Automation")
    assert (runner.prompt, runner.credits, runner.hand) == (None, 7, [])
    assert runner.deck == ["Cleaver", "Unity"]


def test_9_9_3d_example_1_a_would_draw_interrupt_is_relevant_though_it_changes_no_draw():
    _, runner = runner_turn(Runner(rig=["The Class Act"], deck=["Cleaver", "Unity", "Carmen"]))
    runner.draw()
    assert (runner.choices, runner.hand) == (["Cleaver", "Unity"], [])
    runner.choose("Cleaver")
    assert (runner.hand, runner.deck) == (["Unity"], ["Carmen", "Cleaver"])


def test_9_9_4c_example_1_an_interrupt_that_is_no_longer_relevant():
    _, runner = meet("Rototurret", Runner(rig=["Harbinger", "Sacrificial Construct"]))
    runner.use("Sacrificial Construct")
    runner.finish_run()
    assert runner.card("Harbinger").faceup


def installed_between_two_tags(title):
    corp, runner = corp_turn(
        Corp(hand=["Big Brother"]),
        Runner(tags=1, rig=["Decoy", "Thunder Art Gallery"], hand=[title]),
    )
    corp.play("Big Brother")
    runner.use("Decoy")
    assert runner.tags == 1
    runner.choose(title)
    return runner


def test_9_9_4c_example_2_a_conditional_interrupt_that_arrives_late_is_not_pending():
    runner = installed_between_two_tags("No One Home")
    assert (runner.prompt, runner.tags) == (None, 2)
    assert runner.rig == ["Thunder Art Gallery", "No One Home"]

    corp, runner = corp_turn(Corp(hand=["Big Brother"]), Runner(tags=1, rig=["No One Home"]))
    corp.play("Big Brother")
    runner.accept()
    trace(corp, runner)
    assert (runner.tags, runner.rig) == (1, [])


def test_9_9_4d_example_1_a_paid_interrupt_that_arrives_late_can_be_used():
    runner = installed_between_two_tags("Decoy")
    runner.use("Decoy")
    assert (runner.prompt, runner.tags, runner.heap) == (None, 1, ["Decoy", "Decoy"])


def test_9_9_5a_example_1_prevented_damage_was_still_the_first_time():
    corp, runner = meet(
        ice(net(1), net(1)),
        Corp(roots={"R&D": [rezzed("Tori Hanzō")]}),
        grip(3, rig=["Feedback Filter"], credits=3),
    )
    runner.use("Feedback Filter", "dampen")
    assert (corp.prompt, len(runner.hand), runner.hand_size) == (None, 2, 5)


def test_9_9_6c_example_1_a_discount_applies_to_any_play_or_install_whose_cost_is_paid():
    def patched(*hand, **rest):
        return runner_turn(Runner(credits=3, hand=[*hand, "Diesel"], **rest))[1]

    runner = patched("Sure Gamble", rig=["Patchwork"])
    runner.play("Sure Gamble")
    assert (runner.credits, runner.hand) == (9, [])

    runner = patched(rig=["Patchwork", "Clone Chip"], heap=["Gordian Blade"])
    runner.use("Clone Chip")
    assert (runner.credits, runner.hand, runner.rig) == (1, [], ["Patchwork", "Gordian Blade"])

    runner = patched("Test Run", rig=["Patchwork"], deck=["Gordian Blade"])
    runner.play("Test Run")
    runner.choose("pay 3")
    runner.choose("Gordian Blade")
    assert (runner.prompt, runner.hand, runner.rig[-1]) == (None, ["Diesel"], "Gordian Blade")


def test_9_9_7a_example_1_damage_lowered_below_zero_is_raised_from_there():
    for cleaners, steps, damage in ((1, ["0"], []), (2, ["0", "1"], [1])):
        _, runner = meet(
            "Data Raven",
            Corp(score_area=["The Cleaners"] * cleaners, roots={"Server 1": [rezzed("Mr. Stone")]}),
            grip(3, rig=["Biometric Spoofing"]),
        )
        runner.choose("tag")
        runner.use("Biometric Spoofing")
        assert [each.amount for each in happened(runner, facts.DamageDone)] == damage
        assert len(runner.hand) == 3 - sum(damage)
        assert [line for line in log(runner) if "raises" in line] == [
            f"Corp raises the damage to {step}." for step in steps
        ]


def test_9_9_7b_example_1_wholly_prevented_damage_cannot_be_increased():
    _, runner = runner_turn(
        Corp(score_area=["The Cleaners"]),
        Runner(rig=["Chrome Parlor"], hand=["Net-Ready Eyes", "Diesel"]),
    )
    runner.install("Net-Ready Eyes")
    assert runner.hand == ["Diesel"]


def test_9_9_7d_example_1_the_rest_of_an_instruction_resolves_without_its_damage():
    _, runner = runner_turn(
        Corp(hand=["Breached Dome"]), grip(1, rig=["Biometric Spoofing"], deck=["Unity", "Diesel"])
    )
    runner.run("HQ")
    runner.use("Biometric Spoofing")
    assert (runner.hand, runner.heap) == (["Sure Gamble"], ["Biometric Spoofing", "Unity"])
    assert happened(runner, facts.DamageDone) == []


def flare_with_the_cleaners():
    corp, runner = meet(
        "Flare",
        Corp(score_area=["The Cleaners"]),
        grip(4, rig=[card("Plascrete Carapace", power=4), "Desperado"]),
    )
    corp.choose(0)
    runner.choose(0)
    corp.choose("Desperado")
    return runner


def test_9_9_7e_example_1_an_increase_gives_no_chance_to_prevent():
    runner = flare_with_the_cleaners()
    assert (runner.prompt, runner.running) == (None, None)
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [3]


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


def test_9_9_9a_example_1_boosts_go_back_to_their_own_durations_when_the_mod_leaves():
    def boosted():
        _, runner = meet(
            "Palisade",
            Runner(
                rig=["Corroder", "Unity", card("Gebrselassie", on="Corroder")],
                hand=["Uninstall"],
            ),
        )
        runner.use("Corroder", "boost")
        runner.finish_run()
        assert runner.card("Corroder").strength == 3
        return runner

    runner = boosted()
    runner.use("Gebrselassie")
    runner.choose("Unity")
    assert runner.card("Corroder").strength == 2
    runner.use("Gebrselassie")
    runner.choose("Corroder")
    assert runner.card("Corroder").strength == 2

    runner = boosted()
    runner.play("Uninstall")
    runner.choose("Gebrselassie")
    assert runner.card("Corroder").strength == 2

    # This boost has a duration of its own that isn't over yet.
    corp, runner = meet(
        "Taurus", Runner(rig=["Gordian Blade", card("Gebrselassie", on="Gordian Blade")])
    )
    runner.use("Gordian Blade", "boost")
    runner.leave_encounter()
    trace(corp, runner)
    assert (runner.heap, runner.card("Gordian Blade").strength) == (["Gebrselassie"], 3)
    runner.finish_run()
    assert runner.card("Gordian Blade").strength == 2


def test_9_9_9c_example_1_a_replacement_does_not_apply_to_its_own_result():
    _, runner = runner_turn(Corp(hand=["Project Vacheron"]))
    runner.run("HQ")
    runner.steal()
    assert runner.card("Project Vacheron").counters("agenda") == 4
    assert len(happened(runner, facts.Stolen)) == 1


def test_9_9_10_example_1_interrupts_then_answer_to_what_replaced_the_damage():
    def shield(kind):
        return resource(prevent_damage(Credits(1), 1, kind))

    for_net, for_core = shield(DamageType.NET), shield(DamageType.CORE)
    corp, runner = meet(
        ice(net(2)),
        Corp(roots={"R&D": [rezzed("Tori Hanzō")]}),
        Runner(rig=[for_net, for_core], hand=["Unity"] * 3),
    )
    runner.choose("Let it happen")
    corp.accept()
    assert (runner.can.use(for_net), runner.can.use(for_core)) == (False, True)
    runner.choose("Let it happen")
    assert (len(runner.hand), runner.hand_size) == (2, 4)


def with_security_testing(server, *sides):
    corp, runner = corp_turn(*sides)
    corp.end_turn()
    runner.accept()
    runner.choose(server)
    return corp, runner


def test_9_9_11a_example_1_of_two_replacements_for_a_breach_only_the_first_applies():
    def siphon():
        corp, runner = with_security_testing(
            "HQ", Corp(credits=3), Runner(rig=["Security Testing"], hand=["Account Siphon"])
        )
        runner.play("Account Siphon")
        return corp, runner

    corp, runner = siphon()
    runner.choose("Security Testing")
    assert (corp.credits, runner.credits, runner.tags, runner.running) == (3, 7, 0, None)

    corp, runner = siphon()
    runner.choose("Account Siphon")
    runner.accept()
    assert (corp.credits, runner.credits, runner.tags, runner.running) == (0, 11, 2, None)


def test_9_9_11a_example_2_security_testing_replaces_the_breach_before_or_after_showing_off():
    for first in ("Security Testing", "Showing Off"):
        corp, runner = corp_turn(Runner(rig=["Security Testing"], hand=["Showing Off"]))
        corp.end_turn()
        runner.accept()
        runner.choose("R&D")
        runner.play("Showing Off")
        runner.choose(first)
        assert (runner.credits, runner.accessed, runner.running) == (5, [], None)


def test_9_10_3a_example_1_a_chosen_subtype_expires_with_the_effect_that_uses_it():
    corp, runner = meet("Tithe", grip(3, rig=[card("Pelangi", virus=2)]))
    runner.use("Pelangi")
    runner.choose("barrier")
    assert corp.card("Tithe").subtypes == {"sentry", "AP", "barrier"}
    runner.leave_encounter()
    assert (runner.running, corp.card("Tithe").subtypes) == ("R&D", {"sentry", "AP"})
    runner.finish_run()
    runner.end_turn()
    corp.end_turn()
    runner.run("R&D")
    runner.use("Pelangi")
    runner.choose("code gate")
    assert corp.card("Tithe").subtypes == {"sentry", "AP", "code gate"}


def test_9_10_3b_example_1_a_choice_at_the_start_of_a_turn_is_for_that_turn():
    corp, runner = with_security_testing("R&D", Runner(rig=["Security Testing"]))
    runner.end_turn()
    corp.end_turn()
    runner.decline()
    runner.run("R&D")
    assert (gets_in(runner), runner.credits) == (True, 5)


def test_9_10_3c_example_1_a_choice_on_install_lasts_while_the_card_is_active():
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(credits=10, hand=["Femme Fatale"])
    )
    runner.install("Femme Fatale")
    runner.end_turn()
    corp.end_turn()
    runner.run("R&D")
    runner.accept()
    assert gets_in(runner)


def test_9_10_5_example_1_only_the_paid_part_of_a_breakers_strength_is_kept():
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade"), "Tithe", "Ping"], "HQ": ["Enigma"]}),
        Runner(rig=["Na’Not’K", card("Gebrselassie", on="Na’Not’K")]),
    )
    killer = runner.card("Na’Not’K")
    runner.run("R&D")
    runner.encounter("Palisade")
    runner.use(killer, "boost")
    assert killer.strength == 6
    runner.finish_run()
    assert killer.strength == 3
    runner.run("HQ")
    assert killer.strength == 4
    runner.finish_run()
    runner.end_turn()
    assert (corp.is_active, killer.strength) == (True, 1)
