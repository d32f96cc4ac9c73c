from rezzed.cards.vocabulary import Counter, Draw, Hosted, facts, paid
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import advancement, grip, power, worth
from tests.cards.runs import gets_in, meet, rez_in_run, run_into, run_on, run_through, trace
from tests.engine.props import agenda, corp_turn, happened, log, runner_turn

TAKEOVER = "Government Takeover"


def rezzed_after_two_advances(title, *rig, **ice):
    """The Corp has 9 credits as it rezzes this, on R&D."""
    corp, runner = corp_turn(Corp(ice={"R&D": [title], **ice}, credits=11), Runner(rig=rig))
    corp.advance(title, 2)
    corp.end_turn()
    runner.run("R&D")
    corp.rez(title)
    return corp, runner


class TestGovernmentTakeover:
    def test_once_scored_each_click_gains_three(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(TAKEOVER, advancement=9)]}))
        assert not corp.can.use(TAKEOVER)
        corp.score(TAKEOVER)
        corp.use(TAKEOVER)
        corp.use(TAKEOVER)
        assert (corp.points, corp.credits, corp.clicks) == (6, 11, 1)

    def test_stolen_it_is_six_points_and_no_use_to_either_player(self):
        corp, runner = runner_turn(Runner(score_area=[TAKEOVER]))
        assert (runner.points, runner.can.use(TAKEOVER)) == (6, False)
        runner.end_turn()
        assert not corp.can.use(TAKEOVER)


class TestWormhole:
    def test_each_advancement_takes_three_off_the_rez_cost_down_to_nothing(self):
        for times, cost in ((0, 9), (1, 6), (4, 0)):
            corp, runner = corp_turn(Corp(ice={"HQ": ["Wormhole"]}, credits=20, clicks=4))
            corp.advance("Wormhole", times)
            corp.end_turn()
            runner.run("HQ")
            corp.rez("Wormhole")
            assert corp.credits == 20 - times - cost

    def test_the_corp_picks_one_subroutine_of_other_rezzed_ice(self):
        others = {"HQ": [rezzed("Archer"), "Tithe"], "Archives": [rezzed("Palisade")]}
        corp, runner = meet("Wormhole", Corp(ice=others))
        runner.leave_encounter()
        assert corp.choices == ["Archer", "Palisade"]
        corp.choose("Archer")
        corp.choose("Gain 2")
        assert (corp.credits, gets_in(runner)) == (7, True)

    def test_can_end_the_run(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Palisade")]}))
        assert not gets_in(runner)

    def test_alone_it_does_nothing(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": ["Palisade"]}))
        assert gets_in(runner)

    def test_data_raven_gets_its_own_counter(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Data Raven")]}))
        corp.choose(0)
        runner.choose(0)
        assert [corp.card(title).counters("power") for title in ("Data Raven", "Wormhole")] == [
            1,
            0,
        ]

    def test_a_gained_subroutine_will_do(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("NEXT Silver")]}))
        assert not gets_in(runner)

    def test_a_loop_of_two_ends_and_the_run_goes_on(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Wormhole")]}))
        assert gets_in(runner)
        assert sum("loop" in line for line in log(runner)) == 1

    def round_three(self, patience):
        """No choice leads out of this loop, so it is mandatory (CR 10.1.6a)."""
        others = {server: [rezzed("Wormhole")] for server in ("HQ", "Archives")}
        corp, runner = meet("Wormhole", Corp(ice=others))
        runner.leave_encounter()
        for _ in range(patience):
            if corp.prompt:
                corp.choose(0 if "0" in corp.choices else "Wormhole")
        return corp, runner

    def test_a_loop_of_three_ends_and_the_run_goes_on(self):
        _, runner = self.round_three(patience=10)
        assert gets_in(runner)

    def test_the_corp_can_go_round_and_then_leave_by_other_ice(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Wormhole"), rezzed("Palisade")]}))
        for _ in range(4):
            corp.choose("Wormhole")
        corp.choose("Palisade")
        assert not gets_in(runner)

    def test_viktor_gets_its_own_counter(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Viktor 2.0")]}))
        corp.choose("trace")
        trace(corp, runner)
        assert (power(corp, "Viktor 2.0"), power(corp, "Wormhole")) == (1, 0)


class TestArgusSecurity:
    def test_a_steal_costs_a_tag_or_two_meat_damage(self):
        for choice, outcome in (("tag", (1, 3)), ("meat", (0, 1))):
            _, runner = runner_turn(
                Corp(identity="Argus Security", hand=["Offworld Office"]), grip(3)
            )
            runner.run("HQ")
            runner.steal()
            runner.choose(choice)
            assert (runner.tags, len(runner.hand)) == outcome


class TestGagarinDeepSpace:
    def start(self, server):
        _, runner = run_on(
            server, Corp(identity="Gagarin Deep Space", roots={server: ["Crisium Grid"]})
        )
        return runner

    def test_an_access_in_a_remote_costs_a_credit_and_may_be_declined(self):
        for answer, outcome in (("yes", (4, True)), ("no", (5, False))):
            runner = self.start("Server 1")
            runner.choose(answer)
            runner.finish_run()
            assert (runner.credits, bool(runner.accessed)) == outcome

    def test_a_central_root_is_free(self):
        runner = self.start("HQ")
        assert (gets_in(runner), runner.credits) == (True, 5)


class TestTitanTransnational:
    def test_may_give_a_scored_agenda_a_counter(self):
        for answer, counters in (("yes", 1), ("no", 0)):
            corp, _ = corp_turn(
                Corp(
                    identity="Titan Transnational",
                    roots={"Server 1": [card("Project Atlas", advancement=3)]},
                )
            )
            corp.score("Project Atlas")
            corp.choose(answer)
            assert corp.card("Project Atlas").counters("agenda") == counters


class TestFirmwareUpdates:
    def test_its_three_counters_each_advance_ice_once_in_either_players_turn(self):
        corp, _ = corp_turn(
            Corp(
                roots={
                    "Server 1": [card("Firmware Updates", advancement=3)],
                    "Server 2": ["Offworld Office"],
                },
                ice={"HQ": ["Ice Wall", "Tithe"]},
            )
        )
        corp.score("Firmware Updates")
        corp.use("Firmware Updates")
        assert corp.choices == ["Ice Wall"]
        corp.choose("Ice Wall")
        assert not corp.can.use("Firmware Updates")
        corp.end_turn()
        corp.use("Firmware Updates")
        corp.choose("Ice Wall")
        assert (
            advancement(corp, "Ice Wall"),
            corp.card("Firmware Updates").counters("agenda"),
        ) == (2, 1)


class TestGlennStation:
    def start(self):
        corp, _ = corp_turn(
            Corp(score_area=["Glenn Station"], hand=["Offworld Office", "Tithe", "24/7 News Cycle"])
        )
        corp.use("Glenn Station", "stow")
        corp.choose("Offworld Office")
        return corp

    def test_holds_one_card_from_hq_unseen_and_gives_it_back(self):
        corp = self.start()
        assert (len(corp.hand), corp.card("Offworld Office").known_to) == (2, {"corp"})
        assert not corp.can.use("Glenn Station", "stow")
        assert not corp.can.advance("Offworld Office")
        corp.use("Glenn Station", "retrieve")
        assert (len(corp.hand), corp.clicks) == (3, 1)

    def test_forfeited_its_card_is_trashed(self):
        corp = self.start()
        corp.play("24/7 News Cycle")
        assert "Offworld Office" in corp.archives

    def test_nothing_can_be_installed_on_it(self):
        corp, _ = corp_turn(Corp(score_area=["Glenn Station"], hand=["PAD Campaign"]))
        assert not corp.can.install("PAD Campaign", on="Glenn Station")


class TestHighRiskInvestment:
    def test_matches_the_runners_credits_once(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("High-Risk Investment", advancement=5)]}),
            Runner(credits=12),
        )
        corp.score("High-Risk Investment")
        corp.use("High-Risk Investment")
        assert (corp.credits, corp.clicks, runner.credits) == (17, 2, 12)
        assert not corp.can.use("High-Risk Investment")


class TestConstellationProtocol:
    def test_may_move_a_counter_from_any_ice_to_ice_that_can_be_advanced(self):
        corp, runner = runner_turn(
            Corp(
                roots={
                    "Server 1": [rezzed("Constellation Protocol")],
                    "Server 2": [card("Offworld Office", advancement=1)],
                },
                ice={"HQ": [card("Tithe", advancement=2), "Ice Wall", "Enigma"]},
            )
        )
        runner.end_turn()
        assert (corp.choices, corp.can.choose()) == (["Tithe"], True)
        corp.choose("Tithe")
        assert corp.choices == ["Ice Wall"]
        corp.choose("Ice Wall")
        assert (advancement(corp, "Tithe"), advancement(corp, "Ice Wall")) == (1, 1)


class TestMarkYale:
    def start(self, *scored):
        return corp_turn(
            Corp(roots={"Server 1": [rezzed("Mark Yale")]}, score_area=scored),
            Runner(score_area=[card("Project Beale", agenda=1)]),
        )[0]

    def test_pays_for_an_agenda_counter_that_is_spent(self):
        corp = self.start(card("High-Risk Investment", agenda=1))
        corp.use("High-Risk Investment")
        assert corp.credits == 11

    def test_not_for_another_kind_of_counter(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Mark Yale")]},
                ice={"HQ": [rezzed("Data Raven", power=1)]},
            )
        )
        corp.use("Data Raven")
        assert corp.credits == 5

    def test_a_counter_spent_on_his_own_ability_pays_three(self):
        corp = self.start(card("Project Atlas", agenda=2))
        corp.use("Mark Yale")
        corp.choose("agenda counter")
        assert (corp.credits, corp.card("Project Atlas").counters("agenda"), corp.archives) == (
            8,
            1,
            [],
        )

    def test_with_no_counter_of_the_corps_he_is_trashed_for_two(self):
        corp = self.start()
        corp.use("Mark Yale")
        assert (corp.credits, corp.archives) == (7, ["Mark Yale"])

    def test_each_of_several_counters_spent_at_once_pays(self):
        thrift = agenda(paid(Hosted(Counter.AGENDA, 2), Draw(1)))
        corp = self.start(card(thrift, agenda=2))
        corp.use(thrift)
        assert corp.credits == 7


class TestSpaceCamp:
    def test_may_advance_a_card_when_accessed_anywhere_and_is_shown_in_rnd(self):
        for server, zone in (("R&D", "deck"), ("Archives", "archives")):
            corp, runner = runner_turn(
                Corp(ice={"HQ": ["Ice Wall", "Tithe"]}, **{zone: ["Space Camp"]})
            )
            runner.run(server)
            runner.go_on()
            assert any("reveals Space Camp" in line for line in log(corp)) == (server == "R&D")
            assert (corp.choices, corp.can.choose()) == (["Ice Wall"], True)
            corp.choose("Ice Wall")
            assert advancement(corp, "Ice Wall") == 1


class TestTheBoard:
    def test_devalues_the_runners_agendas_until_it_is_trashed_for_two_points(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("The Board")]}, score_area=worth(2)),
            Runner(score_area=worth(3) + worth(0), credits=7),
        )
        assert (corp.points, runner.points) == (2, 1)
        runner.run("Server 1")
        runner.trash()
        assert runner.points == 5


class TestAsteroidBelt:
    def test_is_cheaper_when_advanced_and_ends_the_run(self):
        corp, runner = rezzed_after_two_advances("Asteroid Belt")
        assert (corp.credits, gets_in(runner)) == (6, False)

    def test_a_fourth_counter_offsets_tread_lightly(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [card("Asteroid Belt", advancement=4)]}), Runner(hand=["Tread Lightly"])
        )
        runner.play("Tread Lightly")
        runner.choose("HQ")
        corp.rez("Asteroid Belt")
        assert corp.credits == 5


class TestNebula:
    def test_is_cheaper_when_advanced_and_trashes_a_program(self):
        corp, runner = rezzed_after_two_advances("Nebula", "Corroder", "Kati Jones")
        assert (corp.credits, gets_in(runner), runner.heap) == (6, True, ["Corroder"])


class TestOrion:
    def test_trashes_a_program_fires_other_rezzed_ice_and_ends_the_run(self):
        corp, runner = rezzed_after_two_advances(
            "Orion", "Corroder", HQ=[rezzed("Universal Connectivity Fee"), "Tithe"]
        )
        assert (corp.credits, gets_in(runner)) == (0, False)
        assert (runner.heap, runner.credits) == (["Corroder"], 4)


class TestBuilder:
    def test_a_click_moves_it_to_the_outside_of_any_server(self):
        corp, _ = corp_turn(Corp(ice={"HQ": ["Tithe", rezzed("Builder")], "R&D": ["Enigma"]}))
        for server, inner in (("HQ", "Tithe"), ("R&D", "Enigma")):
            corp.use("Builder")
            corp.choose(server)
            assert corp.ice(server) == ["Builder", inner]
        assert corp.clicks == 1

    def test_twice_advances_ice_of_this_server_that_can_be_advanced(self):
        corp, runner = meet("Builder", Corp(ice={"R&D": ["Ice Wall", "Tithe"], "HQ": ["Nebula"]}))
        runner.leave_encounter()
        for _ in range(2):
            assert corp.choices == ["Ice Wall"]
            corp.choose("Ice Wall")
        assert advancement(corp, "Ice Wall") == 2


class TestCheckpoint:
    def start(self, paid=0):
        corp, runner = rez_in_run("Checkpoint", "R&D", Corp(ice={"R&D": ["Checkpoint"]}), grip(4))
        runner.go_on()
        trace(corp, runner, 0, paid)
        assert (corp.bad_publicity, len(runner.hand)) == (1, 4)
        return runner

    def test_after_a_successful_trace_a_successful_run_does_three_meat_damage(self):
        for spent, left in ((4, 1), (5, 4)):
            runner = self.start(spent)
            assert (gets_in(runner), len(runner.hand)) == (True, left)

    def test_jacking_out_avoids_it_for_good(self):
        runner = self.start()
        runner.jack_out()
        run_through(runner, "HQ")
        assert len(runner.hand) == 4


class TestFireWall:
    def test_is_stronger_when_advanced_and_ends_the_run(self):
        corp, runner = rezzed_after_two_advances("Fire Wall")
        assert (corp.card("Fire Wall").strength, gets_in(runner)) == (7, False)


class TestSearchlight:
    def test_traces_twice_at_its_advancements_for_a_tag_each(self):
        for spent, tags in ((1, 2), (2, 0)):
            corp, runner = rezzed_after_two_advances("Searchlight")
            runner.go_on()
            trace(corp, runner, 0, spent)
            trace(corp, runner, 0, spent)
            assert runner.tags == tags


class TestHousekeeping:
    def start(self, *hand):
        corp, runner = corp_turn(Corp(hand=["Housekeeping", "Tithe"]), Runner(hand=hand))
        corp.play("Housekeeping")
        corp.install("Tithe", "HQ")
        corp.end_turn()
        runner.install("Corroder")
        return corp, runner

    def test_the_runners_first_install_of_the_turn_costs_a_card_of_their_choice(self):
        _, runner = self.start("Corroder", "Imp", "Sure Gamble", "Cleaver")
        runner.choose("Cleaver")
        runner.install("Imp")
        assert (runner.hand, runner.heap) == (["Sure Gamble"], ["Cleaver"])

    def test_the_last_card_in_the_grip_is_installed_safely(self):
        corp, runner = self.start("Corroder")
        assert (runner.rig, corp.won) == (["Corroder"], None)


class TestPatch:
    def test_one_rezzed_ice_is_two_stronger(self):
        corp, _ = corp_turn(
            Corp(hand=["Patch"], ice={"HQ": [rezzed("Ice Wall"), rezzed("Enigma"), "Tithe"]})
        )
        corp.play("Patch")
        assert corp.choices == ["Enigma", "Ice Wall"]
        corp.choose("Ice Wall")
        corp.end_turn()
        assert (corp.card("Ice Wall").strength, corp.card("Enigma").strength) == (3, 2)

    def test_it_is_not_the_install_of_a_card(self):
        corp, _ = corp_turn(
            Corp(
                identity="Haas-Bioroid: Engineering the Future",
                hand=["Patch"],
                ice={"HQ": [rezzed("Ice Wall")]},
            )
        )
        corp.play("Patch")
        assert (corp.card("Ice Wall").strength, corp.credits) == (3, 5)


class TestTrafficAccident:
    def test_does_two_meat_damage_given_two_tags(self):
        corp, runner = corp_turn(Corp(hand=["Traffic Accident"]), grip(3, tags=2))
        corp.play("Traffic Accident")
        assert len(runner.hand) == 1

    def test_one_tag_is_not_enough(self):
        corp, _ = corp_turn(Corp(hand=["Traffic Accident"]), grip(3, tags=1))
        assert not corp.can.play("Traffic Accident")


class TestSatelliteGrid:
    def test_this_servers_ice_counts_as_advanced_once_more(self):
        corp, runner = runner_turn(
            Corp(
                roots={"HQ": [rezzed("Satellite Grid")]},
                ice={
                    "HQ": [card("Nebula", advancement=1), rezzed("Ice Wall")],
                    "R&D": [rezzed("Fire Wall")],
                },
            )
        )
        runner.run("HQ")
        corp.rez("Nebula")
        assert (corp.credits, corp.card("Ice Wall").strength, corp.card("Fire Wall").strength) == (
            2,
            2,
            5,
        )

    def test_that_counter_cannot_be_moved(self):
        corp, runner = runner_turn(
            Corp(
                roots={
                    "HQ": [rezzed("Satellite Grid")],
                    "Server 1": [rezzed("Constellation Protocol")],
                },
                ice={"HQ": ["Nebula"], "R&D": ["Ice Wall"]},
            )
        )
        runner.end_turn()
        assert (corp.prompt, corp.clicks) == (None, 3)


class TestTheTwins:
    def start(self, held, server="R&D", ice=None):
        return run_into(
            "R&D",
            Corp(
                roots={server: [rezzed("The Twins")]},
                ice={"R&D": [ice or rezzed("Tithe")]},
                hand=[held],
            ),
            grip(3),
        )

    def test_a_copy_from_hq_has_the_ice_encountered_again_with_no_jacking_out_first(self):
        corp, runner = self.start("Tithe")
        assert corp.can.decline()
        corp.accept()
        while corp.prompt:
            corp.choose("Tithe")
        assert runner.encountering == "Tithe"
        runner.jack_out()
        assert (len(runner.hand), corp.card("Tithe", at="discard").faceup) == (1, True)

    def test_other_ice_in_hq_will_not_do_but_the_corp_is_still_asked(self):
        corp, _ = self.start("Enigma")
        assert corp.prompt is not None
        assert not corp.can.accept()

    def test_not_for_unrezzed_ice_or_another_server(self):
        for corp, runner in (self.start("Tithe", ice="Tithe"), self.start("Tithe", "HQ")):
            assert (corp.prompt, len(happened(runner, facts.RunSuccessful))) == (None, 1)
