from rezzed.cards.vocabulary import ENCOUNTERED, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import after_runs_on, gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, free, program, runner_turn


class TestFairchild10:
    def test_each_subroutine_takes_a_credit_or_a_card_of_the_runners_choice(self):
        _, runner = meet("Fairchild 1.0", Runner(rig=["Mimic", "Decoy"]))
        runner.accept()
        runner.decline()
        runner.choose("Decoy")
        assert (runner.credits, runner.rig) == (4, ["Mimic"])

    def test_the_runner_does_what_they_can(self):
        for credits, rig, left in ((0, ["Mimic"], 0), (5, [], 3), (0, [], 0)):
            _, runner = meet("Fairchild 1.0", Runner(credits=credits, rig=rig))
            assert gets_in(runner)
            assert (runner.credits, runner.rig) == (left, [])

    def test_a_click_breaks_one(self):
        _, runner = meet("Fairchild 1.0")
        runner.use("Fairchild 1.0")
        runner.finish_run()
        assert (runner.clicks, runner.credits) == (2, 4)


class TestSherlock20:
    def test_two_traces_for_programs_and_a_tag(self):
        corp, runner = meet("Sherlock 2.0", Runner(rig=["Mimic", "Corroder", "Decoy"]))
        runner.go_on()
        trace(corp, runner, 0, 3)
        corp.choose("Mimic")
        trace(corp, runner)
        runner.choose("pass")
        assert (runner.deck[-2:], runner.tags) == (["Mimic", "Corroder"], 1)

    def test_two_clicks_break_two_and_four_link_stops_a_trace(self):
        corp, runner = meet("Sherlock 2.0", Runner(rig=["Mimic"]))
        runner.use("Sherlock 2.0")
        runner.choose("trace", "tag")
        runner.go_on()
        trace(corp, runner, 0, 4)
        assert (runner.clicks, runner.rig, runner.tags) == (1, ["Mimic"], 0)


class TestFairchild20:
    def test_two_tolls_and_core_damage(self):
        _, runner = meet("Fairchild 2.0", grip(1))
        runner.finish_run()
        assert (runner.credits, runner.hand_size) == (1, 4)

    def test_one_credit_is_kept(self):
        _, runner = meet("Fairchild 2.0", grip(1, credits=1, rig=["Mimic"]))
        runner.finish_run()
        assert (runner.credits, runner.rig) == (1, [])

    def test_two_clicks_break_two(self):
        _, runner = meet("Fairchild 2.0")
        runner.use("Fairchild 2.0")
        runner.choose("pays", "damage")
        runner.finish_run()
        assert (runner.clicks, runner.credits, runner.hand_size) == (1, 3, 5)


class TestFairchild30:
    def test_two_tolls_and_the_corps_choice_of_core_damage(self):
        corp, runner = meet("Fairchild 3.0", grip(1, rig=["Mimic"]))
        runner.accept()
        corp.choose("damage")
        assert (runner.credits, runner.rig, runner.hand_size) == (2, [], 4)
        assert gets_in(runner)

    def test_or_of_ending_the_run(self):
        corp, runner = meet("Fairchild 3.0", Runner(credits=6))
        corp.choose("end")
        assert (runner.credits, runner.hand_size, runner.running) == (0, 5, None)

    def test_three_clicks_break_three(self):
        _, runner = meet("Fairchild 3.0")
        runner.use("Fairchild 3.0")
        assert (runner.clicks, runner.unbroken) == (0, [])


class TestArkLockdown:
    def test_removes_the_named_cards_copies_from_the_heap_alone(self):
        corp, runner = corp_turn(
            Corp(hand=["Ark Lockdown"]),
            Runner(heap=["Mimic", "Decoy", "Mimic"], rig=["Mimic"], hand=["Mimic"]),
        )
        corp.play("Ark Lockdown")
        corp.choose("Mimic")
        assert (runner.heap, runner.removed) == (["Decoy"], ["Mimic"] * 2)
        assert runner.rig == runner.hand == ["Mimic"]

    def test_a_card_that_is_not_there_can_be_named(self):
        corp, runner = corp_turn(Corp(hand=["Ark Lockdown"]), Runner(heap=["Mimic"]))
        corp.play("Ark Lockdown")
        corp.choose("Decoy")
        assert (runner.heap, corp.archives) == (["Mimic"], ["Ark Lockdown"])


class TestHellionBetaTest:
    def after_a_trash(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Hellion Beta Test"],
                roots={"Server 1": ["PAD Campaign"]},
                ice={"HQ": ["Tithe"]},
            ),
            Runner(credits=6, rig=["Mimic", "Decoy", "Akamatsu Mem Chip"]),
        )
        runner.run("Server 1")
        runner.trash()
        runner.end_turn()
        corp.play("Hellion Beta Test")
        return corp, runner

    def test_trashes_two_cards_that_are_not_programs(self):
        corp, runner = self.after_a_trash()
        trace(corp, runner, 0, 1)
        assert corp.choices == ["Akamatsu Mem Chip", "Decoy", "Tithe"]
        corp.choose("Akamatsu Mem Chip", "Decoy")
        assert (runner.rig, corp.bad_publicity) == (["Mimic"], 0)

    def test_a_failed_trace_is_bad_publicity(self):
        corp, runner = self.after_a_trash()
        trace(corp, runner, 0, 2)
        assert (len(runner.rig), corp.bad_publicity) == (3, 1)

    def test_a_trash_outside_the_access_is_not_enough(self):
        corp, runner = runner_turn(
            Corp(hand=["Hellion Beta Test"], roots={"Server 1": [rezzed("PAD Campaign")]}),
            Runner(rig=["Political Operative"]),
        )
        run_through(runner, "Server 1")
        runner.use("Political Operative")
        runner.choose(4)
        runner.end_turn()
        assert corp.archives == ["PAD Campaign"]
        assert not corp.can.play("Hellion Beta Test")

    def test_nor_is_a_card_that_salsette_slums_removes(self):
        corp, runner = runner_turn(
            Corp(hand=["Hellion Beta Test"], roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=["Salsette Slums"]),
        )
        runner.run("Server 1")
        runner.use("Salsette Slums")
        runner.end_turn()
        assert corp.removed == ["PAD Campaign"]
        assert not corp.can.play("Hellion Beta Test")


class TestWetworkRefit:
    def test_gives_rezzed_bioroid_ice_core_damage_first(self):
        corp, runner = corp_turn(
            Corp(
                hand=["Wetwork Refit"],
                ice={"R&D": [rezzed("Eli 1.0")], "HQ": ["Ichi 1.0", rezzed("Tithe")]},
            ),
            grip(1),
        )
        corp.play("Wetwork Refit")
        assert corp.card("Wetwork Refit").host == "Eli 1.0"
        corp.end_turn()
        runner.run("R&D")
        assert not gets_in(runner)
        assert runner.hand_size == 4


class TestArchitectsOfTomorrow:
    def position(self, *outer):
        return runner_turn(
            Corp(
                identity="Haas-Bioroid: Architects of Tomorrow",
                ice={"R&D": outer, "HQ": ["Ichi 1.0", "Eli 1.0", "Palisade"]},
                roots={"Server 1": ["Ash 2X3ZB9CY"]},
            )
        )

    def test_the_turns_first_pass_rezzes_any_bioroid_for_four_less(self):
        corp, runner = self.position(rezzed("Fairchild 1.0"))
        runner.run("R&D")
        runner.go_on()
        assert corp.choices == ["Ash 2X3ZB9CY", "Eli 1.0", "Ichi 1.0"]
        corp.choose("Ichi 1.0")
        assert (corp.credits, corp.card("Ichi 1.0").rezzed) == (4, True)
        runner.finish_run()
        runner.run("R&D")
        assert gets_in(runner)

    def test_not_for_unrezzed_or_other_ice(self):
        _, runner = self.position("Fairchild 1.0", rezzed("Pup"))
        runner.run("R&D")
        runner.accept()
        runner.accept()
        assert gets_in(runner)

    def test_a_trashed_bioroid_is_not_passed_and_so_is_not_the_first(self):
        wrecker = program(free(Trash(ENCOUNTERED)))
        corp, runner = meet(
            "Eli 1.0",
            Corp(
                identity="Haas-Bioroid: Architects of Tomorrow",
                ice={"R&D": [rezzed("Fairchild 1.0")], "HQ": ["Ichi 1.0"]},
            ),
            Runner(rig=[wrecker]),
        )
        runner.use(wrecker)
        runner.encounter("Fairchild 1.0")
        runner.accept()
        runner.accept()
        corp.choose("Ichi 1.0")
        assert (corp.archives, corp.card("Ichi 1.0").rezzed) == (["Eli 1.0"], True)


class TestFairchild:
    def test_the_runner_can_pay_for_each_subroutine(self):
        _, runner = meet("Fairchild", grip(1, credits=8, rig=["Mimic"]))
        for _ in range(4):
            runner.accept()
        assert (runner.credits, runner.rig, runner.hand_size) == (0, [], 4)
        assert gets_in(runner)

    def test_the_run_ends_at_any_that_is_not_paid(self):
        for paid in range(4):
            _, runner = meet("Fairchild", grip(1, credits=8, rig=["Mimic"]))
            for _ in range(paid):
                runner.accept()
            runner.decline()
            assert runner.running is None


class TestFriendsInHighPlaces:
    def test_installs_two_from_archives_at_their_cost_and_ends_the_actions(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Friends in High Places"],
                archives=["Tithe", "PAD Campaign", "Enigma"],
                ice={"HQ": ["Palisade"]},
            )
        )
        corp.play("Friends in High Places")
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        corp.choose("PAD Campaign")
        corp.choose("new")
        assert (corp.ice("HQ"), corp.root("Server 1")) == (["Tithe", "Palisade"], ["PAD Campaign"])
        assert (corp.credits, corp.is_active) == (2, False)

    def test_it_cuts_subcontract_short(self):
        corp, _ = corp_turn(
            Corp(hand=["Subcontract", "Friends in High Places", "Beanstalk Royalties"]),
            Runner(tags=1),
        )
        corp.play("Subcontract")
        corp.choose("Friends in High Places")
        assert (corp.hand, corp.is_active) == (["Beanstalk Royalties"], False)


class TestMantaGrid:
    def test_the_credits_left_on_stimhack_are_gone_by_then(self):
        corp, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Manta Grid")]}),
            Runner(hand=["Stimhack", "Decoy"], credits=2),
        )
        runner.play("Stimhack")
        runner.choose("HQ")
        runner.finish_run()
        runner.end_turn()
        assert corp.clicks == 4

    def clicks_after(self, server, ice=(), **runner):
        corp, _ = after_runs_on(
            [server],
            Corp(roots={"R&D": [rezzed("Manta Grid")]}, ice={"R&D": ice}),
            Runner(**runner),
        )
        return corp.clicks

    def test_an_extra_click_if_the_runner_is_short_of_credits_or_out_of_clicks(self):
        assert self.clicks_after("R&D", credits=5) == 4
        assert self.clicks_after("R&D", credits=6, clicks=1) == 4
        assert self.clicks_after("R&D", credits=6, clicks=2) == 3

    def test_only_for_a_successful_run_on_this_server(self):
        assert self.clicks_after("HQ") == 3
        assert self.clicks_after("R&D", [rezzed("Ice Wall")]) == 3

    def test_credits_gained_as_the_run_ends_come_too_late(self):
        corp, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Manta Grid")]}), Runner(hand=["Dirty Laundry"])
        )
        runner.play("Dirty Laundry")
        runner.choose("HQ")
        runner.finish_run()
        runner.end_turn()
        assert (runner.credits, corp.clicks) == (8, 4)

    def test_the_click_outlasts_the_grid(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Manta Grid")]}))
        run_through(runner, "Server 1")
        runner.run("Server 1")
        runner.trash()
        runner.end_turn()
        assert (corp.archives, corp.clicks) == (["Manta Grid"], 4)


class TestSensorNetActivation:
    def test_rezzes_a_bioroid_for_free_until_the_turn_ends(self):
        corp, runner = corp_turn(
            Corp(
                credits=0,
                roots={"Server 1": [card("Sensor Net Activation", advancement=3)]},
                ice={"HQ": ["Janus 1.0", "Palisade"]},
            )
        )
        corp.score("Sensor Net Activation")
        corp.end_turn()
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use("Sensor Net Activation")
        assert corp.choices == ["Janus 1.0"]
        corp.choose("Janus 1.0")
        assert corp.card("Janus 1.0").rezzed
        assert corp.card("Sensor Net Activation").counters("agenda") == 0

    def test_it_is_derezzed_as_the_turn_ends(self):
        corp, _ = corp_turn(
            Corp(
                score_area=[card("Sensor Net Activation", agenda=1)], roots={"HQ": ["Ash 2X3ZB9CY"]}
            )
        )
        corp.use("Sensor Net Activation")
        corp.choose("Ash 2X3ZB9CY")
        corp.take_credit()
        assert corp.card("Ash 2X3ZB9CY").rezzed
        corp.end_turn()
        assert not corp.card("Ash 2X3ZB9CY").rezzed


class TestVioletLevelClearance:
    def test_eight_credits_and_four_cards_end_the_actions(self):
        corp, _ = corp_turn(Corp(hand=["Violet Level Clearance"]))
        corp.play("Violet Level Clearance")
        assert (corp.credits, len(corp.hand), corp.is_active) == (8, 4, False)
