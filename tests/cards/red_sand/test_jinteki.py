from rezzed.cards.vocabulary import (
    ENCOUNTERED,
    ICE,
    IN_HQ,
    RUNNER,
    THIS,
    EndTheRun,
    ForceEncounter,
    GainSubroutines,
    Subroutine,
    Trash,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet, run_into, run_on, run_through
from tests.engine.props import (
    agenda,
    breaker,
    corp_turn,
    happened,
    hardware,
    ice,
    log,
    on,
    runner_turn,
)


class TestMiraju:
    def test_moves_nobody_after_a_forced_encounter_as_there_is_no_pass_to_replace(self):
        lure = ice(ForceEncounter(ICE & ~THIS))
        corp, runner = meet(lure, Corp(ice={"HQ": [rezzed("Mirāju")]}), Runner(rig=["Kongamato"]))
        runner.encounter("Mirāju")
        runner.use("Kongamato")
        runner.decline()
        assert (runner.running, corp.card("Mirāju").rezzed) == ("R&D", False)

    def broken(self, **walls):
        corp, runner = meet(
            "Mirāju", Corp(ice=walls, archives=["Sprint"]), Runner(rig=["Kongamato"])
        )
        runner.use("Kongamato")
        return corp, runner

    def test_breaking_it_sends_the_runner_to_the_outermost_ice_of_archives(self):
        corp, runner = self.broken(Archives=[rezzed("Palisade"), rezzed("Whitespace")])
        assert (runner.running, corp.card("Mirāju").rezzed) == ("R&D", True)
        runner.decline()
        assert (runner.running, corp.card("Mirāju").rezzed) == ("Archives", False)
        runner.encounter("Palisade")
        assert (happened(runner, facts.IcePassed), runner.credits) == ([], 5)

    def test_with_no_ice_there_the_runner_goes_on_into_archives(self):
        _, runner = self.broken()
        runner.decline()
        runner.finish_run()
        assert runner.accessed == ["Sprint"]

    def test_the_runner_may_jack_out_and_it_is_still_derezzed(self):
        corp, runner = self.broken(Archives=[rezzed("Whitespace")])
        runner.accept()
        assert (runner.running, runner.credits, corp.card("Mirāju").rezzed) == (None, 5, False)

    def test_on_archives_it_is_approached_again_and_then_passed_if_it_is_not_broken_again(self):
        corp, runner = runner_turn(
            Corp(ice={"Archives": [rezzed("Mirāju")]}), Runner(rig=["Kongamato"])
        )
        runner.run("Archives")
        runner.use("Kongamato")
        runner.decline()
        corp.rez("Mirāju")
        corp.decline()
        runner.finish_run()
        assert (len(happened(runner, facts.IcePassed)), corp.card("Mirāju").rezzed) == (1, True)

    def test_is_derezzed_even_if_the_run_ends_in_the_encounter(self):
        corp, runner = self.broken(**{"R&D": [rezzed("Border Control")]})
        corp.use("Border Control")
        assert (runner.prompt, runner.running, corp.card("Mirāju").rezzed) == (None, None, False)

    def test_breaking_only_a_gained_subroutine_sends_the_runner_nowhere(self):
        extra = Subroutine(EndTheRun(), dormant=True)
        boost = agenda(extra, GainSubroutines(extra, of=ICE))
        corp, runner = meet("Mirāju", Corp(score_area=[boost]), Runner(rig=["Gbahali"]))
        runner.use("Gbahali")
        corp.decline()
        assert (runner.prompt, runner.running, corp.card("Mirāju").rezzed) == (None, "R&D", True)

    def test_breaking_another_copy_leaves_it_rezzed(self):
        corp, runner = self.broken(HQ=[rezzed("Mirāju")])
        runner.decline()
        assert (runner.prompt, corp.card("Mirāju", at="HQ").rezzed) == (None, True)

    def test_trashing_it_once_it_is_broken_keeps_the_runner_on_course(self):
        hippo = hardware(on(facts.FullyBroken)(Trash(ENCOUNTERED)))
        corp, runner = meet("Mirāju", Runner(rig=["Kongamato", hippo]))
        runner.use("Kongamato")
        runner.finish_run()
        assert (corp.archives, runner.accessed) == (["Mirāju"], ["Hedge Fund"])

    def test_unbroken_the_corp_may_draw_and_then_shuffles_a_card_back(self):
        corp, runner = meet("Mirāju", Corp(hand=["Tithe"], deck=["Palisade", "Sprint"]))
        corp.accept()
        assert (corp.choices, corp.can.choose()) == (["Palisade", "Tithe"], False)
        corp.choose("Tithe")
        assert (corp.hand, sorted(corp.deck)) == (["Palisade"], ["Sprint", "Tithe"])
        assert (runner.running, corp.card("Mirāju").rezzed) == ("R&D", True)

    def test_a_card_goes_back_even_with_no_draw(self):
        corp, _ = meet("Mirāju", Corp(hand=["Tithe", "Palisade"], deck=["Sprint"]))
        corp.decline()
        corp.choose("Tithe")
        assert (corp.hand, sorted(corp.deck)) == (["Palisade"], ["Sprint", "Tithe"])


class TestBambooDome:
    def test_goes_only_in_rnd(self):
        corp, _ = corp_turn(Corp(hand=["Bamboo Dome"]))
        allowed = [s for s in ("HQ", "R&D", "new") if corp.can.install("Bamboo Dome", s)]
        assert allowed == ["R&D"]

    def test_shows_three_and_hides_which_is_taken_and_the_order_of_the_rest(self):
        deck = ["Tithe", "Ping", "Sprint", "Palisade"]
        corp, runner = corp_turn(Corp(roots={"R&D": [rezzed("Bamboo Dome")]}, deck=deck))
        corp.use("Bamboo Dome")
        assert "HQ" in corp.prompt
        corp.choose("Ping")
        corp.choose("Sprint", "Tithe")
        assert (corp.hand, corp.deck, corp.clicks) == (["Ping"], ["Sprint", "Tithe", "Palisade"], 2)
        shown, _, taken, rest = log(runner)[-4:]
        assert "reveals Tithe, Ping, Sprint" in shown
        assert ("adds a card " in taken, "adds a card, a card " in rest) == (True, True)
        assert not any("runner" in corp.card(title).known_to for title in deck)


class TestBenMusashi:
    def guarding(self, server):
        roots = {"Server 1": ["Offworld Office"]}
        roots[server] = [rezzed("Ben Musashi"), *roots.get(server, ())]
        return runner_turn(Corp(roots=roots, hand=["Offworld Office"]), grip(3))[1]

    def test_a_steal_here_costs_two_net_damage_even_after_he_is_trashed(self):
        for server in ("Server 1", "HQ"):
            runner = self.guarding(server)
            runner.run(server)
            runner.choose("Ben Musashi")
            runner.trash()
            assert runner.can.leave()
            runner.steal()
            assert (runner.points, len(runner.hand)) == (2, 1)

    def test_other_servers_are_free(self):
        runner = self.guarding("HQ")
        run_through(runner, "Server 1")
        assert (runner.points, len(runner.hand)) == (2, 3)


class TestBloom:
    def test_installs_free_ice_on_another_server_and_then_just_behind_itself(self):
        walls = {"R&D": ["Palisade"], "HQ": ["Pharos"]}
        corp, runner = meet("Bloom", Corp(ice=walls, hand=["Tithe", "Ping", "PAD Campaign"]))
        runner.go_on()
        assert corp.choices == ["Ping", "Tithe"]
        corp.choose("Tithe")
        assert (corp.can.choose("R&D"), corp.can.choose("new")) == (False, True)
        corp.choose("HQ")
        corp.choose()
        corp.choose("Ping")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Pharos"], 5)
        assert corp.ice("R&D") == ["Bloom", "Ping", "Palisade"]

    def test_both_are_optional(self):
        corp, runner = meet("Bloom", Corp(hand=["Tithe"]))
        corp.choose()
        corp.choose()
        assert (corp.hand, gets_in(runner)) == (["Tithe"], True)


class TestBreachedDome:
    def test_does_a_meat_damage_and_trashes_the_top_card_even_from_archives(self):
        _, runner = runner_turn(Corp(archives=["Breached Dome"]), Runner(hand=["Mayfly"]))
        run_through(runner, "Archives")
        assert runner.heap == ["Mayfly", "Sure Gamble"]
        assert happened(runner, facts.DamageDone)[0].kind == "meat"

    def test_is_shown_in_rnd_and_preventing_the_damage_does_not_save_the_stack(self):
        corp, runner = runner_turn(
            Corp(deck=["Breached Dome"]), grip(1, rig=[card("Plascrete Carapace", power=4)])
        )
        runner.run("R&D")
        runner.go_on()
        runner.use("Plascrete Carapace")
        assert (len(runner.hand), len(runner.deck)) == (1, 9)
        assert "corp" in corp.card("Breached Dome").known_to


class TestKakugo:
    def test_ends_the_run_with_no_damage(self):
        _, runner = meet("Kakugo", grip(1))
        assert (gets_in(runner), runner.heap) == (False, [])

    def test_passing_it_does_a_net_damage(self):
        _, runner = meet("Kakugo", grip(1, rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        assert (gets_in(runner), runner.hand) == (True, [])

    def test_does_nothing_unrezzed(self):
        _, runner = runner_turn(Corp(ice={"R&D": ["Kakugo"]}), grip(1))
        run_through(runner, "R&D")
        assert runner.heap == []

    def test_does_nothing_if_it_is_trashed_in_the_encounter(self):
        _, runner = meet("Kakugo", grip(1, rig=["Cleaver", "Hippo"]))
        runner.use("Cleaver", "break")
        runner.accept()
        assert (gets_in(runner), runner.heap) == (True, [])


class TestMandatorySeedReplacement:
    def test_rearranges_ice_across_servers_which_keep_their_number(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Mandatory Seed Replacement", advancement=4)]},
                ice={"HQ": ["Tithe", rezzed("Ping")], "R&D": ["Pharos"]},
            )
        )
        corp.score("Mandatory Seed Replacement")
        corp.choose("Tithe", "Pharos")
        corp.choose("Ping", "Pharos")
        corp.choose()
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Ping", "Pharos"], ["Tithe"])


class TestObokataProtocol:
    def accessed(self, runner, **corp):
        return run_into("R&D", Corp(deck=["Obokata Protocol"], **corp), runner)

    def test_the_runner_may_suffer_four_net_damage_to_steal_it(self):
        _, runner = self.accessed(grip(4))
        assert runner.can.leave()
        runner.steal()
        assert (runner.points, runner.hand) == (3, [])
        assert happened(runner, facts.DamageDone)[0].is_by(RUNNER)

    def test_is_paid_at_once_with_the_other_costs_to_steal_it(self):
        _, runner = self.accessed(grip(6), roots={"R&D": [rezzed("Ben Musashi")]})
        runner.choose("R&D")
        runner.steal()
        assert [each.amount for each in happened(runner, facts.DamageDone)] == [6]

    def test_tori_hanzo_cannot_change_the_damage_as_the_corp_does_not_do_it(self):
        corp, runner = self.accessed(grip(4), roots={"R&D": [rezzed("Tori Hanzō")]})
        runner.choose("R&D")
        runner.steal()
        assert (corp.prompt, runner.points, runner.hand) == (None, 3, [])

    def test_too_few_cards_flatline_the_runner_before_the_steal(self):
        corp, runner = self.accessed(grip(3))
        runner.steal()
        assert (corp.won, runner.points) == ("flatline", 0)

    def test_cannot_be_stolen_if_the_damage_must_be_prevented(self):
        _, runner = self.accessed(grip(4, rig=["Guru Davinder"]))
        assert not runner.can.steal()


class TestReplanting:
    def test_takes_back_a_card_and_must_install_two_for_free(self):
        walls = {"HQ": [rezzed("Tithe"), "Pharos"]}
        corp, _ = corp_turn(Corp(hand=["Replanting", "Ping"], ice=walls), Runner(rig=["Mayfly"]))
        corp.play("Replanting")
        assert corp.choices == ["Pharos", "Tithe"]
        corp.choose("Tithe")
        for title in ("Tithe", "Ping"):
            assert not corp.can.choose()
            corp.choose(title)
            corp.choose("HQ")
            corp.choose()
        assert (corp.ice("HQ"), corp.credits, corp.clicks) == (["Ping", "Tithe", "Pharos"], 4, 1)


class TestSandStorm:
    def test_takes_the_run_to_the_outside_of_another_server_and_is_trashed(self):
        corp, runner = meet("Sand Storm", Corp(ice={"HQ": [rezzed("Palisade")]}))
        runner.go_on()
        assert corp.choices == ["Archives", "HQ"]
        corp.choose("HQ")
        assert (runner.running, corp.archives) == ("HQ", ["Sand Storm"])
        runner.encounter("Palisade")
        assert not gets_in(runner)

    def test_encountered_in_hq_it_is_only_trashed(self):
        lure = ice(ForceEncounter(ICE & IN_HQ))
        corp, runner = meet(lure, Corp(hand=["Sand Storm"]))
        runner.finish_run()
        assert (corp.archives, runner.accessed) == (["Sand Storm"], ["Hedge Fund"])


class TestShipmentFromTennin:
    SHIPMENT = "Shipment from Tennin"

    def test_puts_two_counters_on_any_installed_card_after_a_turn_with_no_success(self):
        corp, runner = runner_turn(
            Corp(hand=[self.SHIPMENT], ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Mayfly"])
        )
        run_through(runner, "HQ")
        runner.end_turn()
        corp.play(self.SHIPMENT)
        assert corp.choices == ["Mayfly", "Palisade"]
        corp.choose("Palisade")
        assert corp.card("Palisade").counters("advancement") == 2

    def test_is_barred_before_the_runners_first_turn_and_after_a_success(self):
        corp, runner = corp_turn(Corp(hand=[self.SHIPMENT]))
        assert not corp.can.play(self.SHIPMENT)
        corp.end_turn()
        run_through(runner, "Archives")
        runner.end_turn()
        assert not corp.can.play(self.SHIPMENT)


class TestSynthDnaModification:
    def test_does_a_net_damage_for_the_turns_first_break_of_ap_ice(self):
        smasher = breaker(2, strength=9)
        walls = {"R&D": [rezzed("Tithe"), rezzed("Karunā")]}
        roots = {"Server 1": [rezzed("Synth DNA Modification")]}
        _, runner = meet("Palisade", Corp(ice=walls, roots=roots), grip(3, rig=[smasher]))
        for title, left in (("Palisade", 3), ("Tithe", 2), ("Karunā", 2)):
            runner.encounter(title)
            runner.use(smasher, "smash")
            assert len(runner.hand) == left


class TestWaterMonopoly:
    def test_taxes_only_resources_that_are_not_virtual(self):
        hand = ["Smartware Distributor", "DreamNet", "Mayfly"]
        _, runner = runner_turn(Corp(score_area=["Water Monopoly"]), Runner(hand=hand))
        for title, left in zip(hand, (4, 1, 0), strict=True):
            runner.install(title)
            assert runner.credits == left


class TestAgInfusion:
    def approached(self, first="Tithe", **walls):
        return run_on(
            "R&D",
            Corp(identity="AgInfusion", ice={"R&D": [first, "Ping"], **walls}, hand=["Sprint"]),
        )

    def redirected(self, **walls):
        corp, runner = self.approached(**walls)
        corp.wait_for_beat()
        corp.use("AgInfusion")
        assert corp.choices == ["Archives", "HQ"]
        corp.choose("HQ")
        return corp, runner

    def test_trashes_the_approached_ice_and_the_runner_meets_another_servers_outermost(self):
        corp, runner = self.redirected(HQ=[rezzed("Palisade"), rezzed("Whitespace")])
        assert (corp.archives, runner.running, runner.can.jack_out()) == (["Tithe"], "HQ", False)
        runner.encounter("Palisade")
        assert len(happened(runner, facts.IceApproached)) == 1

    def test_unrezzed_ice_there_is_passed_with_no_chance_to_rez_it(self):
        corp, runner = self.redirected(HQ=["Palisade"])
        assert not corp.can.rez("Palisade")
        runner.finish_run()
        assert runner.accessed == ["Sprint"]

    def test_with_no_ice_there_the_runner_can_jack_out_and_it_works_once_a_turn(self):
        corp, runner = self.redirected()
        runner.jack_out()
        runner.run("R&D")
        assert not corp.can.use("AgInfusion")

    def test_trashing_a_remotes_last_card_ends_the_run_which_is_not_unsuccessful(self):
        corp, runner = runner_turn(Corp(identity="AgInfusion", ice={"Server 1": ["Tithe"]}))
        runner.run("Server 1")
        corp.use("AgInfusion")
        assert corp.prompt is None
        runner.finish_run()
        assert happened(runner, facts.RunSuccessful, facts.RunUnsuccessful) == []

    def test_needs_unrezzed_ice_that_is_being_approached(self):
        corp, runner = self.approached(rezzed("Owl"))
        corp.use("AgInfusion")
        assert (corp.archives, len(happened(runner, facts.IceApproached))) == (["Ping"], 2)


class TestMetamorph:
    def swapping(self, **corp):
        corp, runner = meet("Metamorph", Corp(**corp))
        runner.go_on()
        return corp

    def test_must_swap_two_other_pieces_of_ice_if_that_is_all_there_is(self):
        corp = self.swapping(ice={"R&D": ["Tithe"], "HQ": ["Ping", "Pharos"]})
        assert (corp.choices, corp.can.choose()) == (["Pharos", "Ping", "Tithe"], False)
        corp.choose("Tithe")
        assert (corp.choices, corp.can.choose()) == (["Pharos", "Ping"], False)
        corp.choose("Pharos")
        assert (corp.ice("R&D"), corp.ice("HQ")) == (["Metamorph", "Pharos"], ["Ping", "Tithe"])

    def test_asks_nothing_when_there_is_plainly_no_swap(self):
        corp = self.swapping(ice={"HQ": [rezzed("Ping")]}, roots={"HQ": [rezzed("Ben Musashi")]})
        assert corp.prompt is None

    def test_hosted_ice_is_swapped_as_ice(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Awakening Center")]},
                ice={"R&D": [rezzed("Metamorph")], "HQ": ["Viktor 1.0", "Tithe"]},
                hand=["Eli 1.0"],
            )
        )
        corp.install("Eli 1.0", on="Awakening Center")
        corp.end_turn()
        runner.run("R&D")
        corp.choose("Eli 1.0")
        assert corp.choices == ["Viktor 1.0"]
        corp.choose("Viktor 1.0")
        assert corp.ice("HQ") == ["Eli 1.0", "Tithe"]
        assert corp.card("Viktor 1.0").host == "Awakening Center"

    def test_or_two_cards_in_roots_that_can_each_go_where_the_other_is(self):
        roots = {
            "Server 1": [card("Offworld Office", advancement=2)],
            "Server 2": ["PAD Campaign", "Ben Musashi"],
            "Server 3": ["Henry Phillips"],
            "HQ": ["Mason Bellamy"],
            "R&D": ["Bamboo Dome"],
        }
        corp = self.swapping(roots=roots)
        assert not corp.can.choose("Bamboo Dome")
        corp.choose("Offworld Office")
        assert corp.choices == ["Henry Phillips", "PAD Campaign"]
        corp.choose("PAD Campaign")
        office = corp.card("Offworld Office")
        assert (office.server, office.counters("advancement")) == ("Server 2", 2)
        assert corp.root("Server 1") == ["PAD Campaign"]

    def test_a_card_cannot_go_onto_a_host_that_would_not_take_it(self):
        plaza = [rezzed("Worlds Plaza"), card("PAD Campaign", on="Worlds Plaza")]
        roots = {"Server 1": plaza, "Server 2": ["Henry Phillips"], "Server 3": ["Snare!"]}
        corp = self.swapping(roots=roots)
        corp.choose("PAD Campaign")
        assert corp.choices == ["Snare!"]
