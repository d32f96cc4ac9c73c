"""The examples in CR 6 and 7."""

from rezzed.cards.vocabulary import Tag, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import bid, gets_in, meet, run_through, trace
from tests.engine.props import (
    corp_turn,
    happened,
    ice,
    kinds_that_happened,
    log,
    runner_turn,
)


def test_6_1_2d_example_1_a_change_of_server_skips_the_new_servers_ice():
    _, runner = runner_turn(
        Corp(hand=["Tithe"], ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Sneakdoor Beta"])
    )
    runner.use("Sneakdoor Beta")
    runner.finish_run()
    assert (runner.accessed, happened(runner, facts.EncounterBegins)) == (["Tithe"], [])


def test_6_1_3e_example_1_a_pass_is_after_only_the_encounter_that_led_to_it():
    corp, runner = runner_turn(
        Corp(credits=9, ice={"Archives": [rezzed("Mirāju")], "HQ": ["Tithe"]}),
        Runner(rig=["Inversificator"]),
    )
    runner.run("Archives")
    runner.use("Inversificator", "break")
    runner.go_on()
    assert "jack" in runner.prompt.lower()
    runner.decline()
    corp.rez("Mirāju")
    runner.go_on()
    corp.decline()
    runner.finish_run()
    assert (len(happened(runner, facts.IcePassed)), corp.ice("Archives")) == (1, ["Mirāju"])


def test_6_1_4b_example_1_with_no_run_ending_the_run_ends_the_encounter():
    corp, runner = runner_turn(
        Corp(
            hand=["Ganked!"],
            deck=["Ganked!"] * 5,
            ice={"HQ": ["Loot Box"]},
            archives=["Send a Message"],
        ),
        Runner(rig=["Detente"]),
    )
    runner.run("HQ")
    runner.accept()
    runner.finish_run()
    runner.end_turn()
    corp.end_turn()
    runner.run("HQ")
    runner.accept()
    runner.finish_run()
    runner.run("Archives")
    runner.steal()
    corp.choose("Loot Box")  # It is rezzed only now that Detente has its two cards.
    runner.use("Detente")
    runner.accept()
    corp.accept()
    assert (runner.running, runner.encountering) == (None, "Loot Box")
    runner.decline()
    assert (runner.encountering, runner.hand, corp.ice("HQ")) == (None, [], ["Loot Box"])
    assert len(happened(runner, facts.SubroutineResolved)) == 1


def test_6_1_4c_example_1_with_no_run_or_encounter_ending_the_run_does_nothing():
    corp, _ = corp_turn(
        Corp(hand=["Unleash"], ice={"HQ": ["Lycian Multi-Munition"]}), Runner(tags=1)
    )
    corp.play("Unleash")
    corp.choose("Lycian Multi-Munition")
    corp.choose("Barrier")
    corp.accept()
    corp.choose("barrier")
    assert (corp.credits, corp.clicks, corp.archives) == (6, 2, ["Unleash"])
    assert happened(corp, facts.RunEnds, facts.RunUnsuccessful, facts.EncounterEnds) == []
    assert corp.can.take_credit()


def test_6_2_3_example_1_the_same_position_is_counted_from_the_inside():
    ice = {
        "HQ": ["Palisade", "Tithe"],
        "R&D": ["Karunā", "Diviner", "Whitespace"],
        "Archives": ["Pharos"],
    }
    _, runner = runner_turn(Corp(ice=ice), Runner(rig=[card("Rook", on="Palisade")]))
    runner.use("Rook")
    assert runner.choices == ["Diviner", "Tithe"]


def test_6_2_3_example_2_innermost_ice_is_level_however_much_is_outside_it():
    ice = {
        "HQ": ["Palisade", "Tithe"],
        "R&D": ["Karunā", "Diviner", "Whitespace"],
        "Archives": ["Pharos"],
        "Server 1": ["Ping", rezzed("Pop-up Window")],
    }
    corp, runner = runner_turn(Corp(ice=ice), Runner(rig=["Slipstream"]))
    runner.run("Server 1")
    runner.accept()  # To pay the ice's toll.
    runner.accept()
    assert runner.choices == ["Pharos", "Tithe", "Whitespace"]
    runner.choose("Whitespace")
    runner.decline()  # To jack out.
    assert (runner.running, corp.can.rez("Whitespace")) == ("R&D", True)
    assert not corp.can.rez("Diviner")


def test_6_2_5d_example_1_the_runner_cannot_be_moved_during_a_breach():
    corp, runner = runner_turn(
        Corp(ice={"Server 1": [rezzed("Cell Portal")]}, roots={"Server 1": ["Ganked!"]}),
        Runner(rig=["Kongamato"]),
    )
    runner.run("Server 1")
    runner.use("Kongamato")
    corp.accept()
    runner.go_on()
    runner.decline()
    assert (runner.running, corp.card("Cell Portal").rezzed) == (None, False)
    assert len(happened(runner, facts.IceApproached)) == 1


def test_6_2_6a_example_1_new_outermost_ice_is_behind_the_runner_even_if_it_is_alone():
    corp, runner = runner_turn(Corp(hand=["Palisade"], ice={"R&D": ["Drafter", "Tithe"]}))
    runner.run("R&D")
    corp.rez("Drafter")
    corp.take_full_control()
    corp.choose("Palisade")
    corp.choose("R&D")
    corp.choose("Drafter", "Tithe")
    assert (corp.ice("R&D"), corp.can.rez("Palisade"), gets_in(runner)) == (
        ["Palisade"],
        False,
        True,
    )
    assert len(happened(runner, facts.IceApproached)) == 1


def test_6_2_6b_example_1_ice_installed_inward_has_to_be_approached():
    corp, runner = meet("Brân 1.0", Corp(hand=["Tithe"]))
    runner.take_full_control()
    for _ in range(2):
        runner.use("Brân 1.0")
        runner.choose("End the run.")
    corp.choose("Tithe")
    corp.choose()
    corp.rez("Tithe")
    runner.encounter("Tithe")
    assert corp.ice("R&D") == ["Brân 1.0", "Tithe"]


def test_6_2_7d_example_1_the_runner_goes_with_the_ice_that_they_are_encountering():
    corp, runner = runner_turn(
        Corp(
            ice={"Server 1": [rezzed("Bullfrog")], "Archives": [rezzed("Palisade")]},
            roots={"Server 1": ["Adonis Campaign"]},
        )
    )
    runner.run("Server 1")
    corp.choose(1)
    runner.choose(0)
    corp.choose("Archives")
    runner.encounter("Palisade")
    assert (runner.running, corp.ice("Archives")) == ("Archives", ["Bullfrog", "Palisade"])


def against_yagi_uda(*ice):
    corp, runner = runner_turn(
        Corp(hand=["Palisade"], ice={"R&D": ice}, score_area=[card("Project Yagi-Uda", agenda=1)]),
        Runner(credits=10),
    )
    runner.run("R&D")
    return corp, runner


def ice_that_was(kind, runner):
    return [fact.was.id for fact in happened(runner, kind)]


def test_6_2_7e_example_1_ice_swapped_in_as_the_run_begins_is_approached():
    corp, runner = against_yagi_uda("Tithe")
    corp.use("Project Yagi-Uda")
    corp.choose("Tithe")
    corp.choose("Palisade")
    runner.decline()  # To jack out.
    corp.rez("Palisade")
    runner.encounter("Palisade")
    assert ice_that_was(facts.IceApproached, runner) == ["palisade"]


def test_6_2_7e_example_2_ice_swapped_for_what_was_just_passed_is_never_met():
    corp, runner = against_yagi_uda(rezzed("Whitespace"), "Ping")
    runner.encounter("Whitespace")
    runner.leave_encounter()
    corp.use("Project Yagi-Uda")
    corp.choose("Whitespace")
    corp.choose("Palisade")
    runner.decline()  # To jack out.
    assert (corp.ice("R&D"), gets_in(runner)) == (["Palisade", "Ping"], True)
    for kind in (facts.IceApproached, facts.IcePassed):
        assert ice_that_was(kind, runner) == ["whitespace", "ping"]


def test_6_3_2a_example_1_a_run_can_be_moved_to_a_server_that_is_off_the_grid():
    corp, runner = meet("Bullfrog", Corp(roots={"Server 1": [rezzed("Off the Grid")]}))
    corp.choose(1)
    runner.choose(0)
    corp.choose("Server 1")
    runner.finish_run()
    assert runner.accessed == ["Off the Grid"]
    assert not runner.can.run("Server 1")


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


def test_6_5_9a_example_1_an_encounter_within_an_encounter():
    corp, runner = meet("Shiro", Corp(deck=["Chrysalis"], credits=0), grip(3))
    runner.encounter("Chrysalis")
    runner.go_on()
    assert (len(runner.hand), runner.encountering) == (1, "Shiro")
    runner.trash()
    assert (corp.archives, runner.running) == (["Chrysalis"], "R&D")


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


def test_6_7_4a_example_1_a_moved_run_keeps_its_reward_only_where_it_could_have_begun():
    def moved_to(server):
        corp, runner = runner_turn(
            Corp(
                ice={"Server 1": [rezzed("Bullfrog")]},
                roots={"Server 2": ["PAD Campaign"], "HQ": ["Crisium Grid"]},
            ),
            Runner(hand=["Because I Can"]),
        )
        runner.play("Because I Can")
        runner.choose("Server 1")
        bid(corp, runner, 1, 0)
        corp.choose(server)
        return corp, runner

    corp, runner = moved_to("HQ")
    runner.finish_run()
    assert (runner.accessed, corp.root("HQ")) == (["Crisium Grid"], ["Crisium Grid"])
    assert len(happened(runner, facts.RunSuccessful)) == 1

    corp, runner = moved_to("Server 2")
    runner.accept()
    assert (runner.accessed, corp.card("PAD Campaign").zone) == ([], "deck")


def test_6_7_4c_example_1_the_choice_to_replace_the_breach_comes_after_the_trace():
    corp, runner = runner_turn(
        Corp(roots={"HQ": [rezzed("Ash 2X3ZB9CY")]}), Runner(hand=["Account Siphon"])
    )
    runner.play("Account Siphon")
    corp.choose(2)
    runner.choose(0)
    assert runner.can.decline()
    runner.accept()
    assert (corp.credits, runner.credits, runner.accessed) == (0, 11, [])


def test_6_8_2a_example_1_ending_the_run_closes_the_paid_window():
    corp, runner = runner_turn(
        Corp(bad_publicity=2, score_area=[card("Nisei MK II", agenda=1)]),
        Runner(credits=0, rig=["Self-modifying Code"], deck=["Corroder"]),
    )
    runner.run("HQ")
    assert runner.can.use("Self-modifying Code")
    corp.use("Nisei MK II")
    assert (runner.running, runner.can.use("Self-modifying Code")) == (None, False)


def test_6_8_2b_example_1_ending_the_run_drops_tollbooths_pending_ability():
    corp, runner = meet("Tollbooth", Runner(rig=["Security Nexus"]))
    runner.accept()
    trace(corp, runner)
    assert (runner.running, runner.credits) == (None, 5)


def test_6_8_2c_example_1_after_the_run_is_ended_ice_can_move_but_is_not_encountered():
    corp, runner = runner_turn(
        Corp(ice={"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
    )
    runner.run("R&D")
    runner.decline()
    corp.accept()
    assert (corp.ice("R&D"), corp.card("Formicary").rezzed) == (["Formicary"], True)
    assert (runner.running, happened(runner, facts.EncounterBegins)) == (None, [])


def test_6_8_4a_example_1_a_run_that_reaches_the_server_is_never_unsuccessful():
    _, runner = runner_turn(Corp(roots={"R&D": [rezzed("Crisium Grid")]}))
    runner.run("R&D")
    assert gets_in(runner)
    assert happened(runner, facts.RunSuccessful, facts.RunUnsuccessful) == []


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


def test_7_3_1a_example_1_the_runner_can_follow_accessed_cards_for_the_whole_breach():
    in_order = ["Scatter Field", "Palisade", "Offworld Office"]

    def at_the_third_access(seed):
        corp, runner = runner_turn(
            Corp(identity="Poétrï Luxury Brands", hand=[*in_order, "Tithe"]),
            Runner(rig=["Docklands Pass"], hand=["Jailbreak"]),
            seed=seed,
        )
        runner.play("Jailbreak")
        runner.choose("HQ")
        for _ in range(2):
            if runner.can.leave():
                runner.leave()
        return corp, runner

    seed = next(n for n in range(200) if at_the_third_access(n)[1].accessed == in_order)
    for title, is_known in (("Scatter Field", True), ("Palisade", True), ("Tithe", False)):
        corp, runner = at_the_third_access(seed)
        runner.steal()
        corp.choose(title)
        corp.choose("R&D")
        assert (corp.ice("R&D"), "runner" in corp.card(title).known_to) == ([title], is_known)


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


def test_7_3_8_example_1_a_second_breach_waits_for_the_first():
    _, runner = runner_turn(
        Corp(hand=["Clone Retirement"], roots={"HQ": ["Strongbox"]}), Runner(rig=["Raymond Flint"])
    )
    runner.run("HQ")
    runner.choose("random")
    runner.steal()
    assert (runner.accessing, len(happened(runner, facts.BreachBegins))) == ("Strongbox", 1)
    runner.finish_run()
    breaches = kinds_that_happened(runner, facts.BreachBegins, facts.BreachEnds)
    assert breaches == [facts.BreachBegins, facts.BreachEnds] * 2


def test_7_4_2_example_1_a_card_that_cannot_be_accessed_is_no_candidate():
    corp, runner = runner_turn(Corp(roots={"Server 1": ["Bellona", rezzed("Ash 2X3ZB9CY")]}))
    runner.run("Server 1")
    corp.choose(0)
    runner.choose(0)
    runner.leave()
    assert (runner.accessed, runner.running) == (["Ash 2X3ZB9CY"], None)


def test_7_4_2a_example_1_candidates_return_when_a_limit_on_accesses_is_gone():
    _, runner = runner_turn(
        Corp(hand=["Tithe", "Ping"], roots={"HQ": [rezzed("Flagship")]}),
        Runner(rig=["Docklands Pass", "Cupellation"]),
    )
    runner.run("HQ")
    runner.choose("HQ")
    runner.leave()
    assert runner.accessing == "Flagship"
    runner.use("Cupellation")
    runner.finish_run()
    first, *rest = runner.accessed
    assert rest == ["Flagship", "Ping" if first == "Tithe" else "Tithe"]


def test_7_4_2b_example_1_an_access_before_the_breach_bars_hq_but_leaves_its_limit():
    def at_flagship():
        corp, runner = runner_turn(
            Corp(
                hand=["Tithe"] * 3,
                ice={"HQ": [rezzed("Otoroshi")]},
                roots={"HQ": [rezzed("Flagship")], "Server 1": ["Offworld Office"]},
            ),
            Runner(rig=["Docklands Pass", "Cupellation"]),
        )
        runner.run("HQ")
        corp.choose("Offworld Office")
        corp.choose(0)
        runner.decline()  # To pay.
        runner.steal()
        runner.go_on()
        assert runner.accessed == ["Offworld Office", "Flagship"]
        return runner

    runner = at_flagship()
    runner.finish_run()
    assert runner.accessed[2:] == []

    runner = at_flagship()
    runner.use("Cupellation")
    runner.finish_run()
    assert runner.accessed[2:] == ["Tithe", "Tithe"]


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


def test_7_4_3_example_2_a_card_whose_access_is_not_paid_for_is_no_longer_a_candidate():
    _, runner = runner_turn(
        Corp(identity="Gagarin Deep Space", roots={"Server 1": ["PAD Campaign"]})
    )
    runner.run("Server 1")
    runner.decline()
    assert (runner.running, runner.accessed) == (None, [])


def test_7_4_5_example_1_an_upgrade_trashed_from_archives_root_is_accessed_again():
    _, runner = runner_turn(Corp(roots={"Archives": ["Anoetic Void"]}))
    runner.run("Archives")
    runner.trash()
    runner.finish_run()
    assert runner.accessed == ["Anoetic Void", "Anoetic Void"]


def test_7_4_7a_example_1_a_breach_starts_again_from_the_top_of_a_rearranged_rnd():
    deck = ["Celebrity Gift", "Bacterial Programming", "Tithe", "Ping"]
    corp, runner = runner_turn(Corp(deck=deck), Runner(hand=["The Maker’s Eye"]))
    runner.play("The Maker’s Eye")
    runner.leave()
    runner.steal()
    corp.accept()
    corp.choose()  # To add none to HQ.
    corp.choose()  # To trash none.
    corp.choose("Celebrity Gift", "Ping", "Tithe")
    runner.finish_run()
    assert runner.accessed == ["Celebrity Gift", "Bacterial Programming", "Celebrity Gift"]


def test_7_4_7a_example_2_a_new_top_card_is_next_and_one_already_accessed_is_skipped():
    corp, runner = runner_turn(
        Corp(
            identity="Seidr Laboratories",
            deck=["Tithe", "Offworld Office", "Ping", "Enigma"],
            archives=["Palisade"],
            roots={"R&D": [rezzed("Strongbox")]},
        ),
        Runner(rig=["R&D Interface"], hand=["The Maker’s Eye"]),
    )
    runner.play("The Maker’s Eye")
    runner.choose("Strongbox")
    runner.leave()
    runner.leave()
    runner.steal()
    corp.choose("Palisade")
    runner.finish_run()
    assert runner.accessed == ["Strongbox", "Tithe", "Offworld Office", "Palisade", "Ping"]
    assert (corp.deck, runner.clicks) == (["Palisade", "Tithe", "Ping", "Enigma"], 2)
