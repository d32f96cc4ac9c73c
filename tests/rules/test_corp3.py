"""Examples and cases about the Corp's cards of Lunar, Order and Chaos, and Data and Destiny."""

from rezzed.cards.vocabulary import Act, AdditionalCost, Forfeit, Sub, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, worth
from tests.cards.runs import END, gets_in, meet, run_through, trace
from tests.engine.props import asset, breaker, corp_turn, happened, log, program, runner_turn


def test_1_12_3_example_1_cards_that_are_shuffled_away_are_no_longer_looked_at():
    corp, _ = corp_turn(
        Corp(
            identity="The Foundry",
            roots={"Server 1": [card("Accelerated Beta Test", advancement=3)]},
            deck=["Ice Wall", "Enigma", "Hedge Fund", "Ice Wall"],
        )
    )
    corp.score("Accelerated Beta Test")
    corp.accept()
    corp.choose("Ice Wall")
    corp.choose("HQ")
    corp.accept()
    corp.choose("Ice Wall")
    assert (corp.prompt, corp.archives, sorted(corp.deck)) == (None, [], ["Enigma", "Hedge Fund"])


def test_1_14_5a_example_1_the_runner_does_the_trashing_for_their_own_card():
    _, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed("Hostile Infrastructure"), "Crisium Grid"]}),
        Runner(hand=["Apocalypse", *["Sure Gamble"] * 3]),
    )
    run_through(runner, "HQ", "R&D", "Archives")
    runner.play("Apocalypse")
    assert runner.hand == ["Sure Gamble"]


def test_2_16_5_example_1_one_of_two_instances_of_a_subtype_is_lost():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Lycan", advancement=1)]}), Runner(hand=["Tinkering"])
    )
    assert "sentry" not in corp.card("Lycan").subtypes
    runner.play("Tinkering")
    assert "sentry" in corp.card("Lycan").subtypes


def test_6_3_4_example_1_an_additional_cost_to_run_is_not_paid_during_the_run():
    corp, runner = corp_turn(
        Corp(hand=["Enhanced Login Protocol"], roots={"HQ": [rezzed("Heinlein Grid")]})
    )
    corp.play("Enhanced Login Protocol")
    corp.end_turn()
    run_through(runner, "HQ")
    assert (runner.clicks, runner.credits) == (2, 5)


def test_6_5_8c_example_1_bypassed_ice_with_no_subroutines_is_not_fully_broken():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Troll")]}), Runner(hand=["Femme Fatale", "Forked"], credits=20)
    )
    runner.install("Femme Fatale")
    runner.play("Forked")
    runner.choose("HQ")
    runner.accept()
    runner.finish_run()
    assert (corp.ice("HQ"), len(happened(runner, facts.Bypassed))) == (["Troll"], 1)


def _collapse_hostile_infrastructure():
    root = [rezzed("Hostile Infrastructure"), "Crisium Grid", "Shell Corporation"]
    corp, runner = runner_turn(
        Corp(roots={"Server 1": root, "Server 2": ["PAD Campaign"]}),
        Runner(hand=["Singularity", *["Sure Gamble"] * 4], credits=9),
    )
    runner.play("Singularity")
    runner.choose("Server 1")
    runner.finish_run()
    return corp, runner


def test_9_1_8g_example_1_a_trashed_cards_ability_stays_active_until_it_has_resolved():
    corp, runner = _collapse_hostile_infrastructure()
    assert (len(corp.archives), len(runner.hand)) == (3, 1)
    runner.run("Server 2")
    runner.trash()
    assert len(runner.hand) == 1


def test_9_5_3a_example_1_a_card_that_cannot_be_used_cannot_be_compelled():
    for credits in (4, 5):
        corp, runner = meet(
            "Wendigo",
            Corp(roots={"R&D": ["Mumbad Virtual Tour"]}),
            Runner(rig=[card("Imp", virus=1)], credits=credits),
        )
        runner.choose("Mumbad Virtual Tour")
        assert not runner.can.use("Imp")
        assert runner.can.leave() == (credits == 4)
        if credits == 5:
            runner.trash()
        runner.finish_run()
        assert (len(corp.archives), runner.card("Imp").counters("virus")) == (credits - 4, 1)


def test_9_6_4b_example_1_one_instance_is_pending_for_each_trashed_card():
    _, runner = _collapse_hostile_infrastructure()
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [1, 1, 1]


def test_9_6_7d_example_1_a_static_condition_that_can_do_nothing_does_not_loop():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Architect")]}),
        Runner(rig=[card("Parasite", on="Architect", virus=3)]),
    )
    runner.take_credit()
    assert (corp.card("Architect").strength, corp.ice("HQ"), runner.credits) == (
        0,
        ["Architect"],
        6,
    )


def test_9_8_3d_example_1_a_newly_gained_subroutine_comes_last():
    corp, runner = runner_turn(
        Corp(
            ice={"HQ": [rezzed("Ashigaru")]},
            roots={"HQ": [rezzed("Panic Button")]},
            hand=["Hedge Fund"] * 3,
        ),
        Runner(rig=[smash := breaker(3, strength=4), "Gbahali"]),
    )
    runner.run("HQ")
    runner.use(smash, "smash")
    corp.use("Panic Button")
    assert runner.unbroken == [END]
    runner.use("Gbahali")
    assert gets_in(runner)


def test_9_11_4e_example_1_the_target_is_chosen_after_looking_and_may_be_declined():
    corp, runner = meet("Architect", Corp(deck=["Tithe", "Enigma", "Hedge Fund"]))
    runner.leave_encounter()
    assert corp.choices == ["Enigma", "Tithe"]
    corp.choose()
    assert (corp.prompt, corp.deck) == (None, ["Tithe", "Enigma", "Hedge Fund"])


def test_9_12_2d_example_1_all_of_no_subroutines_are_broken():
    corp, runner = runner_turn(Corp(ice={"HQ": [rezzed("Troll")]}), Runner(hand=["Forked"]))
    runner.play("Forked")
    runner.choose("HQ")
    runner.go_on()
    trace(corp, runner, 0, 2)
    assert corp.archives == ["Troll"]


def test_10_1_5_example_1_a_cards_own_name_means_that_copy():
    corp, runner = meet("Kitsune", Corp(ice={"HQ": [rezzed("Kitsune")]}, hand=["Tithe"]))
    corp.choose("Tithe")
    runner.finish_run()
    assert (corp.ice("R&D"), corp.ice("HQ")) == ([], ["Kitsune"])


def test_10_3_1e_example_2_no_more_programs_are_trashed_than_memory_needs():
    small, large, weightless = program(), program(memory=2), program(memory=0)
    for lost in ([small, small], [large]):
        corp, runner = corp_turn(
            Corp(hand=["Bad Times"]), Runner(tags=1, rig=[small, small, large, weightless])
        )
        corp.play("Bad Times")
        assert weightless not in runner.choices
        for each in lost:
            runner.choose(each)
        assert (runner.prompt, runner.heap) == (None, lost)


def test_10_8_5_example_1_both_of_a_traces_conditional_abilities_resolve():
    corp, runner = meet("Gemini", grip(3))
    runner.leave_encounter()
    trace(corp, runner, 3)
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [1, 1]


def test_1_13_6b_example_1_a_card_that_hosts_by_its_own_ability_is_no_place_to_install():
    corp, _ = corp_turn(Corp(score_area=["Glenn Station"], hand=["Tithe"]))
    assert not corp.can.install("Tithe", on="Glenn Station")
    corp.use("Glenn Station", "stow")
    assert (corp.hand, corp.card("Tithe").installed) == ([], False)


def test_6_5_9b_example_1_ending_the_run_in_a_forced_encounter_ends_the_movement_too():
    corp, runner = meet(
        "Ice Wall",
        Corp(roots={"R&D": [rezzed("The Twins")]}, hand=["Ice Wall"]),
        Runner(rig=["Corroder"]),
    )
    runner.use("Corroder", "break")
    corp.accept()
    while corp.prompt:
        corp.choose("Ice Wall")
    runner.leave_encounter()
    assert (runner.running, happened(runner, facts.ServerApproached)) == (None, [])


def test_7_4_3_example_2_a_card_whose_access_is_not_paid_for_is_no_longer_a_candidate():
    _, runner = runner_turn(
        Corp(identity="Gagarin Deep Space", roots={"Server 1": ["PAD Campaign"]})
    )
    runner.run("Server 1")
    runner.decline()
    assert (runner.running, runner.accessed) == (None, [])


def test_case_13_a_card_stays_hidden_until_its_access_is_paid_for():
    corp, runner = runner_turn(
        Corp(identity="Gagarin Deep Space", roots={"Server 1": ["PAD Campaign"]})
    )
    runner.run("Server 1")
    runner.go_on()
    assert "PAD" not in " ".join([runner.prompt, *runner.choices])
    runner.decline()
    assert corp.card("PAD Campaign").known_to == {"corp"}
    assert "PAD" not in " ".join(log(runner))
    runner.run("Server 1")
    runner.accept()
    assert (runner.accessing, runner.credits) == ("PAD Campaign", 4)


def test_9_8_2c_example_1_a_copied_subroutine_goes_anywhere_among_the_others():
    for place, at in (("First", 0), ("After 1", 1), ("After 2", 2)):
        corp, runner = corp_turn(
            Corp(hand=["Sub Boost", "Merlin"], ice={"HQ": [rezzed("Lancelot")]})
        )
        corp.play("Sub Boost")
        corp.end_turn()
        runner.run("HQ")
        corp.choose("Merlin")
        corp.choose(place)
        assert (len(runner.unbroken), runner.unbroken.index("Do 2 net damage.")) == (3, at)


def test_10_4_1_example_1_damage_that_the_runner_suffers_is_not_done_by_the_corp():
    corp, runner = runner_turn(
        Corp(
            identity="Argus Security",
            score_area=["The Cleaners"],
            deck=["Hostile Takeover", "Hedge Fund"],
            hand=["Punitive Counterstrike"],
        ),
        grip(5),
    )
    runner.run("R&D")
    runner.steal()
    runner.choose("meat")
    assert len(runner.hand) == 3
    runner.end_turn()
    corp.play("Punitive Counterstrike")
    trace(corp, runner)
    assert len(runner.hand) == 1


def test_8_5_13d_example_2_if_able_allows_no_card_that_stays_unrezzed():
    billboard = asset(AdditionalCost(Act.REZ, Forfeit()), subtypes=(Sub.ADVERTISEMENT,))
    corp, _ = corp_turn(
        Corp(hand=["Ad Blitz", "Adonis Campaign", billboard], score_area=worth(1), credits=3)
    )
    corp.play("Ad Blitz")
    corp.choose(1)
    assert corp.choices == [billboard]
    corp.choose(billboard)
    corp.choose("new")
    assert (corp.card(billboard).rezzed, corp.score_area) == (True, [])


def test_9_6_5c_example_1_a_tag_given_by_the_access_comes_too_late():
    corp, runner = corp_turn(Corp(hand=["Casting Call", "Quantum Predictive Model"]))
    corp.play("Casting Call")
    corp.choose("Quantum Predictive Model")
    corp.choose("new")
    corp.end_turn()
    run_through(runner, "Server 1")
    assert (runner.tags, corp.points, runner.points) == (2, 0, 1)
