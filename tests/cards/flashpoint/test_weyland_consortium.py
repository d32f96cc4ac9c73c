from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, worth
from tests.cards.runs import meet, run_through
from tests.engine.props import corp_turn, runner_turn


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
