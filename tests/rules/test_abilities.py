"""The examples in CR 9.1 to 9.8."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    RESOURCE,
    DamageType,
    EndTheRun,
    Sub,
    Target,
    Trash,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, power
from tests.cards.runs import END, gets_in, meet, run_through
from tests.engine.props import (
    breaker,
    corp_turn,
    event,
    gains,
    happened,
    ice,
    meat,
    operation,
    runner_turn,
)


def test_9_1_2a_example_1_the_latest_trigger_resolves_first():
    corp, runner = runner_turn(
        Corp(deck=["Snare!"]), grip(2, identity='Armand "Geist" Walker', rig=["Decoy"])
    )
    runner.run("R&D")
    corp.accept()
    runner.use("Decoy")
    assert (corp.won, runner.tags, runner.hand) == (None, 0, [])


def test_9_1_2b_example_1_a_subroutine_is_resolving_during_its_interrupt_window():
    defended = grip(3, credits=9, rig=["Caldera"])
    _, runner = meet("Attini", Corp(score_area=["Send a Message"]), defended)
    assert not runner.can.use("Caldera")
    runner.finish_run()
    assert (runner.hand, runner.credits) == ([], 9)

    _, runner = meet("Attini", Corp(score_area=["Offworld Office"]), defended)
    runner.decline()  # To pay the ice.
    runner.use("Caldera")
    assert (len(runner.hand), runner.credits) == (3, 6)


def test_9_1_2b_example_2_an_event_is_still_resolving_as_its_run_ends():
    _, runner = runner_turn(
        Corp(hand=["Tithe"]), Runner(identity="Zahya Sadeghi", hand=["Direct Access"])
    )
    runner.play("Direct Access")
    runner.choose("HQ")
    runner.leave()
    runner.decline()  # To shuffle the event back.
    assert (runner.prompt, runner.credits, runner.heap) == (None, 4, ["Direct Access"])


def test_9_1_4_example_1_an_ability_cannot_trash_a_source_that_has_changed_zones():
    for first, deck, heap in (
        ("Compile", ["Diesel", "Mayfly"], ["Compile"]),
        ("Mayfly", ["Diesel"], ["Mayfly", "Compile"]),
    ):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(hand=["Compile"], deck=["Mayfly", "Diesel"]),
        )
        runner.take_full_control()
        runner.play("Compile")
        runner.choose("R&D")
        runner.accept()
        runner.choose("Mayfly")
        runner.use("Mayfly", "break")
        runner.leave()
        runner.choose(first)
        assert (runner.running, runner.deck, runner.heap) == (None, deck, heap)


def test_9_1_6c_example_1_the_card_that_pays_is_used_too():
    _, runner = meet(
        ice(EndTheRun(), subtypes=(Sub.SENTRY,)),
        Runner(rig=["Mimic", card("Cyberfeeder", credit=1)]),
    )
    runner.use("Mimic")
    assert {each.was.id for each in happened(runner, facts.Used)} == {"mimic", "cyberfeeder"}


def test_9_1_8b_example_1_ive_had_worse_works_from_the_heap_but_not_out_of_the_game():
    def grip_after(*removed):
        attack = operation(meat(1))
        corp, runner = corp_turn(
            Corp(identity="Skorpios Defense Systems", hand=[attack]),
            Runner(hand=["I've Had Worse"]),
        )
        corp.play(attack)
        corp.choose(*removed)
        return len(runner.hand)

    assert (grip_after(), grip_after("I've Had Worse")) == (3, 0)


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


def test_9_1_8h_example_1_uninstalled_ice_has_its_subroutines_in_an_encounter():
    corp, runner = runner_turn(Corp(hand=["Archangel"]), Runner(credits=0, rig=["Cleaver"]))
    runner.run("HQ")
    corp.accept()
    corp.choose(0)
    assert (runner.rig, runner.hand) == ([], ["Cleaver"])


def _test_run_for(title):
    _, runner = runner_turn(Runner(hand=["Test Run"], deck=[title]))
    runner.play("Test Run")
    runner.choose(title)
    return runner


def test_9_1_8g_example_2_nanuq_leaves_the_game_from_the_stack():
    runner = _test_run_for("Nanuq")
    runner.end_turn()
    assert (runner.deck, runner.removed) == ([], ["Nanuq"])


def test_9_2_8f_example_1_a_bypass_drops_the_ices_pending_ability():
    _, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Tollbooth")]}), Runner(credits=14, hand=["Femme Fatale"])
    )
    runner.install("Femme Fatale")
    runner.run("R&D")
    runner.accept()
    assert (gets_in(runner), runner.credits) == (True, 4)


def test_9_3_6g_example_1_declining_a_once_per_turn_ability_keeps_it():
    _, runner = runner_turn(Corp(hand=["Tithe"]), Runner(identity="Zahya Sadeghi"))
    for answer in ("no", "yes"):
        runner.run("HQ")
        runner.leave()
        runner.choose(answer)
    assert runner.credits == 6


def test_9_4_4_example_1_a_boost_is_prolonged_but_a_static_bonus_is_not():
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}),
        Runner(rig=[card("Puffer", power=1), card("Gebrselassie", on="Puffer")]),
    )
    puffer = runner.card("Puffer")
    runner.run("R&D")
    runner.encounter("Palisade")
    runner.use("Puffer", "boost")
    runner.finish_run()
    assert puffer.strength == 2 + 1 + 1
    runner.use("Puffer", "resize")
    runner.choose("remove")
    assert puffer.strength == 2 + 1
    runner.end_turn()
    assert (corp.is_active, puffer.strength) == (True, 2)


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


def test_9_4_5_example_1_added_damage_is_as_unpreventable_as_the_rest():
    runner = flare_with_the_cleaners()
    assert (len(runner.hand), power(runner, "Plascrete Carapace")) == (1, 4)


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


def test_9_5_5_example_1_counters_still_count_after_the_cost_trashes_their_card():
    _, runner = runner_turn(Runner(credits=0, rig=[card("Fermenter", virus=4)]))
    runner.use("Fermenter")
    assert (runner.credits, runner.card("Fermenter").counters("virus")) == (8, 0)


def test_9_5_5_example_2_hosted_cards_outlast_their_host_until_its_ability_is_over():
    _, runner = runner_turn(Runner(hand=["Street Peddler"], deck=["Cleaver", "Unity", "Jailbreak"]))
    runner.install("Street Peddler")
    runner.use("Street Peddler")
    assert runner.heap == ["Street Peddler"]
    runner.choose("Unity")
    assert (runner.rig, runner.heap) == (["Unity"], ["Street Peddler", "Cleaver", "Jailbreak"])


def test_9_5_5_example_3_counters_wait_aside_while_their_target_is_chosen():
    corp, _ = corp_turn(
        Corp(
            ice={"HQ": ["Ice Wall", "Tithe"]},
            roots={
                "Server 1": [rezzed("Reconstruction Contract", advancement=3)],
                "Server 2": ["Offworld Office"],
            },
        )
    )
    contract = corp.card("Reconstruction Contract")
    corp.use(contract)
    assert (contract.zone, contract.counters("advancement")) == ("discard", 0)
    assert corp.choices == ["Ice Wall", "Offworld Office"]
    corp.choose("Offworld Office")
    corp.choose(3)
    assert corp.card("Offworld Office").counters("advancement") == 3


def test_9_5_6b_example_1_project_wotan_needs_an_approach_of_a_rezzed_bioroid():
    corp, runner = runner_turn(
        Corp(score_area=[card("Project Wotan", agenda=3)], ice={"HQ": ["Zed 1.0"]})
    )
    runner.run("HQ")
    assert not corp.can.use("Project Wotan")
    corp.rez("Zed 1.0")
    assert corp.can.use("Project Wotan")
    runner.encounter("Zed 1.0")
    assert not corp.can.use("Project Wotan")


def test_9_5_6c_example_1_an_ability_about_the_encountered_ice_needs_an_encounter():
    _, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(rig=["Arruaceiras Crew"])
    )
    assert not runner.can.use("Arruaceiras Crew", "weaken")
    runner.run("Archives")
    assert not runner.can.use("Arruaceiras Crew", "weaken")
    runner.finish_run()
    runner.run("R&D")
    runner.use("Arruaceiras Crew", "weaken")  # At the first chance.
    assert (runner.encountering, runner.tags) == ("Palisade", 1)


def test_9_5_6c_example_2_both_abilities_need_a_code_gate_and_only_one_needs_strength():
    def usable(runner):
        return runner.can.use("Abagnale", "bypass"), runner.can.use("Abagnale", "break")

    rig = Runner(rig=["Abagnale"])
    assert usable(runner_turn(Corp(ice={"R&D": [rezzed("Enigma")]}), rig)[1]) == (False, False)
    assert usable(meet("Ice Wall", rig)[1]) == (False, False)
    assert usable(meet("Enigma", rig)[1]) == (True, True)
    _, runner = meet("Metamorph", rig)
    assert usable(runner) == (True, False)
    runner.use("Abagnale", "boost")
    assert usable(runner) == (True, True)


def test_9_6_4b_example_1_one_instance_is_pending_for_each_trashed_card():
    _, runner = _collapse_hostile_infrastructure()
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [1, 1, 1]


def test_9_6_4b_example_2_each_exposed_card_is_an_occurrence():
    corp, runner = runner_turn(
        Corp(ice={"HQ": ["Tithe", "Palisade"]}),
        Runner(rig=["Blackguard"], hand=["Satellite Uplink"]),
    )
    runner.play("Satellite Uplink")
    runner.choose("Tithe", "Palisade")
    assert (corp.card("Tithe").rezzed, corp.card("Palisade").rezzed) == (True, True)


def test_9_6_5b_example_1_a_card_rezzed_as_the_turn_begins_has_missed_that_trigger():
    corp, runner = runner_turn(
        Corp(
            identity="Ob Superheavy Logistics",
            deck=["Nico Campaign", "Hedge Fund", "Hedge Fund"],
            roots={"Server 1": [rezzed("Reaper Function")]},
        ),
        grip(3),
    )
    runner.end_turn()
    corp.accept()
    corp.accept()
    corp.choose("Nico Campaign")
    corp.choose("new")
    assert (len(runner.heap), corp.hand) == (2, ["Hedge Fund"])
    assert (corp.credits, corp.card("Nico Campaign").counters("credit")) == (5, 9)


def test_9_6_5c_example_1_a_tag_given_by_the_access_comes_too_late():
    corp, runner = corp_turn(Corp(hand=["Casting Call", "Quantum Predictive Model"]))
    corp.play("Casting Call")
    corp.choose("Quantum Predictive Model")
    corp.choose("new")
    corp.end_turn()
    run_through(runner, "Server 1")
    assert (runner.tags, corp.points, runner.points) == (2, 0, 1)


def test_9_6_5d_example_1_a_condition_in_the_effect_is_checked_as_it_resolves():
    rig = ["Access to Globalsec", "Underworld Contact", "The Supplier"]
    corp, runner = runner_turn(Runner(rig=rig, hand=["Dyson Mem Chip"]))
    runner.use("The Supplier")
    runner.choose("Dyson Mem Chip")
    next_turn(corp, runner)
    runner.choose("Dyson Mem Chip")
    assert (runner.link, runner.credits) == (2, 5 - 1 + 1)


def test_9_6_5b_example_2_a_card_installed_and_rezzed_does_not_see_its_own_install():
    corp, _ = corp_turn(
        Corp(
            deck=["Tranquility Home Grid", "Hedge Fund"],
            roots={"Server 1": [card("Architect Deployment Test", advancement=4)]},
        )
    )
    corp.score("Architect Deployment Test")
    corp.choose("Tranquility Home Grid")
    corp.choose("new")
    assert corp.card("Tranquility Home Grid").rezzed
    assert (corp.prompt, corp.credits, corp.hand) == (None, 5, [])


def test_9_6_6a_example_1_had_looks_at_the_card_before_it_was_advanced():
    corp, _ = corp_turn(
        Corp(identity="Weyland Consortium: Built to Last", roots={"Server 1": ["Offworld Office"]})
    )
    corp.advance("Offworld Office", times=2)
    assert gains(corp) == [2]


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


def test_9_6_10_example_1_a_pending_ability_is_lost_with_its_card():
    corp, runner = corp_turn(Runner(rig=["Aesop’s Pawnshop", "Drug Dealer"]))
    corp.end_turn()
    runner.choose("Aesop’s Pawnshop")
    runner.accept()
    assert (runner.credits, runner.heap) == (8, ["Drug Dealer"])


def test_9_6_13b_example_1_a_delayed_ability_with_a_duration_repeats_until_it_expires():
    corp, runner = runner_turn(Runner(hand=["In the Groove", "Leech", "Leech", "Leech"]))
    runner.play("In the Groove")
    for _ in range(2):
        runner.install("Leech")
        runner.choose("Gain")
    runner.end_turn()
    corp.end_turn()
    runner.install("Leech")
    assert (runner.prompt, runner.credits, runner.hand) == (None, 4, [])


def test_9_6_13c_example_1_the_tag_comes_once_and_without_joshua():
    sell = event(Trash(Target(1, INSTALLED & RESOURCE)))
    corp, runner = corp_turn(Runner(rig=["Joshua B."], hand=[sell]))
    corp.end_turn()
    runner.accept()
    runner.play(sell)
    next_turn(corp, runner)
    runner.end_turn()
    assert (runner.rig, runner.tags) == ([], 1)


READY = {"Server 1": [card("Hostile Takeover", advancement=2)]}


def test_9_6_13d_example_1_with_no_run_nothing_waits_for_a_runs_end():
    corp, runner = corp_turn(
        Corp(hand=["Archangel"], roots=READY), Runner(credits=9, rig=["Gang Sign", "Mayfly"])
    )
    corp.score("Hostile Takeover")
    corp.accept()
    for _ in range(5):
        runner.use("Mayfly", "boost")
    runner.use("Mayfly", "break")
    runner.leave()
    corp.end_turn()
    runner.run("Archives")
    runner.finish_run()
    assert (len(happened(runner, facts.RunEnds)), runner.rig) == (1, ["Gang Sign", "Mayfly"])


def test_9_6_14d_example_1_a_repeated_ability_keeps_its_other_conditions():
    astro, research = "AstroScript Pilot Program", "Market Research"
    for forfeited, kept, tags, counters in (
        (research, astro, 0, 1),
        (astro, research, 1, 1),
        (astro, research, 0, 0),
    ):
        corp, _ = corp_turn(
            Corp(score_area=[astro, research], hand=["24/7 News Cycle"]), Runner(tags=tags)
        )
        corp.play("24/7 News Cycle")
        corp.choose(forfeited)
        assert corp.card(kept).counters("agenda") == counters


def test_9_7_1_example_1_play_abilities_resolve_in_order_between_a_restriction_and_a_trigger():
    def after_running(server):
        corp, runner = runner_turn(
            Corp(credits=7, hand=["Oppo Research"], archives=["Send a Message"])
        )
        run_through(runner, server)
        runner.end_turn()
        return corp, runner

    corp, _ = after_running("R&D")
    assert not corp.can.play("Oppo Research")

    corp, runner = after_running("Archives")
    corp.play("Oppo Research")
    assert (runner.tags, corp.clicks, corp.card("Oppo Research").zone) == (2, 2, "play")
    corp.accept()
    assert (runner.tags, corp.credits, runner.is_active) == (4, 0, True)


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


def test_9_8_3a_example_1_of_subroutines_gained_in_front_the_newest_come_first():
    _, runner = meet(
        "Loki",
        Corp(ice={"HQ": [rezzed("Tithe")]}, roots={"Server 1": [rezzed("Warden Fatuma")]}),
        Runner(rig=["Stick and Poke"]),
    )
    tithes, poke, fatumas, own = runner.unbroken[:2], *runner.unbroken[2:]
    assert tithes == ["Do 1 net damage.", "Gain 1[credit]."]
    assert ("draws" in poke, "loses [click]" in fatumas, "shuffle" in own) == (True, True, True)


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


def test_9_8_3e_example_1_gained_subroutines_go_in_the_order_they_were_gained():
    _, runner = meet("Marker", Corp(ice={"R&D": [rezzed("Brainstorm")]}), grip(2))
    runner.encounter("Brainstorm")
    assert runner.unbroken == [END, "Do 1 core damage.", "Do 1 core damage."]


def test_9_8_3d_example_2_gained_subroutines_are_lost_from_the_last():
    corp, runner = meet(
        "Ashigaru", Corp(hand=["Hedge Fund"] * 3), Runner(identity="Quetzal", rig=["Utopia Shard"])
    )
    runner.use("Quetzal")
    assert runner.unbroken == [END] * 2
    runner.use("Utopia Shard")
    assert (len(corp.card("Ashigaru").subroutines), runner.unbroken) == (1, [])


def test_9_8_6b_example_1_a_broken_subroutine_can_be_the_one_left_out():
    _, runner = meet("Heimdall 1.0", Runner(rig=["Grappling Hook"] * 2))
    runner.use("Grappling Hook")
    runner.choose("damage")
    assert runner.unbroken == ["Do 1 core damage."]
    runner.use("Grappling Hook")
    runner.choose("End the run")
    assert runner.unbroken == []


def test_9_8_7c_example_1_no_subroutine_resolves_once_the_run_has_ended():
    _, runner = meet("Little Engine")
    assert (gets_in(runner), runner.credits) == (False, 5)
    assert len(happened(runner, facts.SubroutineResolved)) == 1


def test_9_8_9_example_1_substituted_subroutines_count_as_the_ices_own():
    corp, runner = corp_turn(
        Corp(ice={"HQ": [rezzed("Bloop")]}),
        grip(4, rig=["Tsakhia “Bankhar” Gantulga", "Persephone"], deck=["Diesel", "Unity"]),
    )
    corp.end_turn()
    runner.accept()
    runner.choose("HQ")
    runner.run("HQ")
    runner.accept()
    damage = [(each.amount, each.kind) for each in happened(runner, facts.DamageDone)]
    assert damage == [(1, DamageType.NET)] * 3
    assert (runner.deck, len(corp.archives), len(runner.rig)) == (["Unity"], 3, 2)
