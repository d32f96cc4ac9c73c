from rezzed.cards.vocabulary import ENCOUNTERED, Trash
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, worth
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, free, log, program, runner_turn


class TestCrisisManagement:
    def test_hurts_a_tagged_runner_as_the_corps_turn_begins(self):
        for tags, left in ((1, 1), (0, 2)):
            _, runner = runner_turn(Corp(score_area=["Crisis Management"]), grip(2, tags=tags))
            runner.end_turn()
            assert len(runner.hand) == left

    def test_not_once_stolen(self):
        _, runner = runner_turn(grip(2, tags=1, score_area=["Crisis Management"]))
        runner.end_turn()
        assert len(runner.hand) == 2


class TestStockBuyBack:
    def test_three_per_stolen_agenda_and_ends_the_action_phase(self):
        corp, _ = corp_turn(
            Corp(hand=["Stock Buy-Back"], score_area=worth(1)),
            Runner(score_area=worth(3) + worth(0)),
        )
        corp.play("Stock Buy-Back")
        assert corp.credits == 10
        assert not corp.can.take_credit()


class TestCIFund:
    def test_takes_up_to_three_and_then_earns_two_from_six(self):
        for moved, held in ((2, 5), (3, 8)):
            corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("C.I. Fund", credit=3)]}))
            runner.end_turn()
            assert not corp.can.choose(4)
            corp.choose(moved)
            assert (corp.credits, corp.card("C.I. Fund").counters("credit")) == (5 - moved, held)

    def test_cashes_out_for_two(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("C.I. Fund", credit=8)]}))
        corp.use("C.I. Fund")
        assert (corp.credits, corp.archives) == (11, ["C.I. Fund"])

    def test_the_turns_income_comes_in_time_to_be_put_on_it(self):
        roots = {
            "Server 1": [rezzed("C.I. Fund", credit=3)],
            "Server 2": [rezzed("Commercial Bankers Group")],
        }
        corp, runner = runner_turn(Corp(roots=roots, credits=0))
        runner.end_turn()
        corp.choose(3)
        assert (corp.credits, corp.card("C.I. Fund").counters("credit")) == (0, 8)


class TestLiquidation:
    def test_three_for_each_rezzed_card_trashed(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Liquidation"],
                ice={"HQ": [rezzed("Enigma"), "Guard"]},
                roots={"Server 1": [rezzed("PAD Campaign")]},
            ),
            Runner(rig=["Mimic"]),
        )
        corp.play("Liquidation")
        assert corp.choices == ["Enigma", "PAD Campaign"]
        assert corp.can.choose()
        corp.choose("Enigma", "PAD Campaign")
        assert (corp.credits, corp.clicks, len(corp.archives)) == (10, 1, 3)


class TestBuilderOfNations:
    builder = "Weyland Consortium: Builder of Nations"

    def test_the_first_encounter_with_advanced_ice_each_turn_hurts(self):
        rows = {"HQ": [rezzed("Ice Wall")], "R&D": [rezzed("Ice Wall", advancement=1)]}
        _, runner = runner_turn(Corp(identity=self.builder, ice=rows), grip(3))
        for server, left in (("HQ", 3), ("R&D", 2), ("R&D", 2)):
            run_through(runner, server)
            assert len(runner.hand) == left

    def test_even_if_the_ice_is_trashed(self):
        corp, runner = meet(
            rezzed("Paper Wall", advancement=1),
            Corp(identity=self.builder),
            grip(3, rig=["Corroder"]),
        )
        runner.use("Corroder", "break")
        runner.finish_run()
        assert (corp.archives, len(runner.hand)) == (["Paper Wall"], 2)

    def test_ice_is_advanced_under_satellite_grid(self):
        _, runner = meet(
            "Ice Wall",
            Corp(identity=self.builder, roots={"R&D": [rezzed("Satellite Grid")]}),
            grip(3),
        )
        runner.finish_run()
        assert len(runner.hand) == 2

    def test_ice_met_before_satellite_grid_was_rezzed_was_not_advanced(self):
        corp, runner = meet(
            "Ice Wall", Corp(identity=self.builder, roots={"R&D": ["Satellite Grid"]}), grip(3)
        )
        runner.finish_run()
        corp.rez("Satellite Grid")
        run_through(runner, "R&D")
        assert len(runner.hand) == 2

    def test_trashing_satellite_grid_does_not_undo_the_first_time(self):
        ice = {"R&D": [rezzed("Pachinko")], "HQ": [rezzed("Ice Wall", advancement=1)]}
        _, runner = runner_turn(
            Corp(identity=self.builder, ice=ice, roots={"R&D": [rezzed("Satellite Grid")]}), grip(3)
        )
        runner.run("R&D")
        runner.choose("Satellite Grid")
        runner.trash()
        runner.finish_run()
        run_through(runner, "HQ")
        assert len(runner.hand) == 2


class TestBoom:
    def test_two_clicks_for_seven_meat_damage(self):
        corp, runner = corp_turn(Corp(hand=["BOOM!"]), grip(8, tags=2))
        corp.play("BOOM!")
        assert (corp.clicks, len(runner.hand)) == (1, 1)

    def test_one_tag_is_not_enough(self):
        corp, _ = corp_turn(Corp(hand=["BOOM!"]), Runner(tags=1))
        assert not corp.can.play("BOOM!")


class TestDoorToDoor:
    def test_traces_as_the_runners_turn_begins_for_a_tag_or_else_damage(self):
        for tags, link, after in ((0, 0, (1, 2)), (1, 0, (1, 1)), (0, 1, (0, 2))):
            corp, runner = corp_turn(Corp(hand=["Door to Door"]), grip(2, tags=tags))
            corp.play("Door to Door")
            corp.end_turn()
            trace(corp, runner, 0, link)
            runner.end_turn()
            assert (runner.tags, len(runner.hand), corp.prompt) == (*after, None)


class TestBulwark:
    def test_bad_publicity_when_rezzed(self):
        corp, runner = runner_turn(Corp(credits=10, ice={"HQ": ["Bulwark"]}))
        runner.run("HQ")
        corp.rez("Bulwark")
        assert corp.bad_publicity == 1

    def test_credits_on_encounter_only_with_an_ai_installed(self):
        for title, credits in (("Mayfly", 7), ("Mimic", 5)):
            corp, _ = meet("Bulwark", Runner(rig=[title]))
            assert corp.credits == credits

    def test_the_runner_trashes_a_program_and_the_run_ends_for_two_credits(self):
        corp, runner = meet("Bulwark", Runner(rig=["Mimic", "Leech", "Decoy"]))
        assert len(runner.unbroken) == 3
        runner.go_on()
        assert runner.choices == ["Leech", "Mimic"]
        runner.choose("Leech")
        assert (runner.heap, corp.credits, runner.running) == (["Leech"], 7, None)


class TestAnsonRose:
    def test_gathers_counters_each_turn(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Anson Rose")]}))
        runner.end_turn()
        assert corp.card("Anson Rose").counters("advancement") == 1

    def test_moves_any_number_to_ice_as_it_is_rezzed(self):
        for moved in (0, 2):
            corp, runner = runner_turn(
                Corp(
                    roots={
                        "Server 1": [rezzed("Anson Rose", advancement=3)],
                        "Server 2": ["PAD Campaign"],
                    },
                    ice={"HQ": ["Tithe"]},
                )
            )
            runner.run("HQ")
            corp.rez("PAD Campaign")
            corp.rez("Tithe")
            corp.choose(moved)
            assert corp.card("Tithe").counters("advancement") == moved
            assert corp.card("Anson Rose").counters("advancement") == 3 - moved


class TestMausolus:
    def test_is_worse_with_three_advancements(self):
        for advanced, after in ((2, (6, 3, 1, True)), (3, (8, 1, 1, False))):
            corp, runner = meet(rezzed("Mausolus", advancement=advanced), grip(4))
            got_in = gets_in(runner)
            assert (corp.credits, len(runner.hand), runner.tags, got_in) == after

    def test_can_be_advanced(self):
        corp, _ = corp_turn(Corp(ice={"HQ": ["Mausolus"]}))
        assert corp.can.advance("Mausolus")


class TestSapper:
    def test_is_shown_and_encountered_in_rnd_to_trash_a_program(self):
        corp, runner = runner_turn(Corp(deck=["Sapper"]), Runner(rig=["Corroder", "Decoy"]))
        run_through(runner, "R&D")
        assert runner.heap == ["Corroder"]
        assert any("reveals Sapper" in line for line in log(corp))

    def test_is_not_encountered_in_archives(self):
        _, runner = runner_turn(Corp(archives=["Sapper"]), Runner(rig=["Corroder"]))
        run_through(runner, "Archives")
        assert runner.heap == []


class TestVeritas:
    def test_credits_each_way_and_a_trace_for_a_tag(self):
        for link, tags in ((1, 1), (2, 0)):
            corp, runner = meet("Veritas")
            runner.go_on()
            trace(corp, runner, 0, link)
            assert (corp.credits, runner.credits, runner.tags) == (7, 3 - link, tags)


class TestBryanStinson:
    def position(self, *archives, credits=5):
        return corp_turn(
            Corp(credits=0, roots={"HQ": [rezzed("Bryan Stinson")]}, archives=archives),
            Runner(credits=credits, hand=["Employee Strike"]),
        )

    def test_plays_a_transaction_from_archives_for_free_and_removes_it(self):
        corp, _ = self.position("Blue Level Clearance", "Biotic Labor")
        corp.use("Bryan Stinson")
        assert corp.choices == ["Blue Level Clearance"]
        corp.choose("Blue Level Clearance")
        assert (corp.credits, corp.clicks, corp.removed) == (5, 2, ["Blue Level Clearance"])

    def test_not_if_the_runner_has_six_credits(self):
        corp, _ = self.position("Hedge Fund", credits=6)
        assert not corp.can.use("Bryan Stinson")

    def test_a_terminal_is_removed_too(self):
        corp, _ = self.position("Violet Level Clearance")
        corp.use("Bryan Stinson")
        corp.choose("Violet Level Clearance")
        assert (corp.removed, corp.is_active) == (["Violet Level Clearance"], False)

    def test_a_current_stays_until_it_would_be_trashed_even_without_him(self):
        corp, runner = self.position("Paywall Implementation")
        corp.use("Bryan Stinson")
        corp.choose("Paywall Implementation")
        corp.end_turn()
        runner.run("HQ")
        runner.trash()
        assert (corp.credits, corp.removed) == (1, [])
        runner.take_credit()
        runner.play("Employee Strike")
        assert (corp.removed, corp.archives) == (["Paywall Implementation"], ["Bryan Stinson"])


class TestChiefSlee:
    def test_counts_unbroken_subroutines_and_five_do_five_meat_damage(self):
        corp, runner = meet(
            "Heimdall 1.0", Corp(roots={"Server 1": [rezzed("Chief Slee", power=3)]}), grip(5)
        )
        runner.use("Heimdall 1.0")
        runner.choose("damage")
        runner.finish_run()
        runner.end_turn()
        corp.use("Chief Slee")
        assert (corp.card("Chief Slee").counters("power"), len(runner.hand), corp.clicks) == (
            0,
            0,
            2,
        )

    def test_ice_that_is_trashed_counts_as_it_last_was(self):
        wrecker = program(free(Trash(ENCOUNTERED)))
        corp, runner = meet(
            "Hive",
            Corp(roots={"Server 1": [rezzed("Chief Slee")]}, score_area=worth(1)),
            Runner(rig=[wrecker]),
        )
        runner.use(wrecker)
        runner.finish_run()
        runner.end_turn()
        assert corp.card("Chief Slee").counters("power") == 4
        assert not corp.can.use("Chief Slee")
