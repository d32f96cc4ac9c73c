from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import run_through
from tests.engine.props import corp_turn, log, runner_turn


class TestMadDash:
    def dash(self, runner):
        runner.play("Mad Dash")
        runner.choose("R&D")
        runner.finish_run()

    def test_a_steal_makes_it_a_point(self):
        _, runner = runner_turn(Corp(deck=["Offworld Office"]), Runner(hand=["Mad Dash", "Mimic"]))
        self.dash(runner)
        assert (runner.points, runner.hand, runner.heap) == (3, ["Mimic"], [])

    def test_damage_if_the_only_steal_was_in_an_earlier_run(self):
        _, runner = runner_turn(Corp(hand=["Offworld Office"]), Runner(hand=["Mad Dash", "Mimic"]))
        run_through(runner, "HQ")
        self.dash(runner)
        assert (runner.points, runner.heap) == (2, ["Mimic", "Mad Dash"])


class TestBuildScript:
    def test_a_credit_and_two_cards(self):
        _, runner = runner_turn(Runner(hand=["Build Script"]))
        runner.play("Build Script")
        assert (runner.credits, len(runner.hand)) == (6, 2)


class TestDadianaChacon:
    def test_lends_a_credit_below_six(self):
        corp, runner = corp_turn(Runner(rig=["Dadiana Chacon"]))
        corp.end_turn()
        assert runner.credits == 6
        next_turn(corp, runner)
        assert runner.credits == 6

    def test_collects_even_if_the_last_credit_is_spent_on_getting_more(self):
        _, runner = runner_turn(grip(5, rig=["Dadiana Chacon"]))
        runner.play("Sure Gamble")
        assert (runner.rig, len(runner.hand), runner.credits) == ([], 1, 9)

    def test_order_of_sol_does_not_save_you(self):
        _, runner = runner_turn(grip(5, rig=["Dadiana Chacon", "Order of Sol"]))
        runner.play("Sure Gamble")
        assert (runner.rig, len(runner.hand), runner.credits) == (["Order of Sol"], 1, 10)

    def test_not_if_she_is_trashed_as_the_last_credit_is_paid(self):
        _, runner = runner_turn(Runner(rig=["Dadiana Chacon"], hand=["Isolation"], credits=2))
        runner.play("Isolation")
        assert (runner.credits, runner.heap) == (7, ["Dadiana Chacon", "Isolation"])


class TestBlooMoose:
    def test_may_sell_a_card_of_the_heap_while_there_is_one(self):
        corp, runner = corp_turn(Runner(rig=["Bloo Moose"], heap=["Mimic"]))
        corp.end_turn()
        assert runner.can.decline()
        runner.accept()
        next_turn(corp, runner)
        assert (runner.credits, runner.removed, runner.prompt) == (7, ["Mimic"], None)

    def test_can_sell_what_aesop_just_trashed(self):
        corp, runner = corp_turn(Runner(rig=["Bloo Moose", "Aesop's Pawnshop", "Mimic"]))
        corp.end_turn()
        runner.accept()
        runner.choose("Mimic")
        runner.accept()
        assert (runner.credits, runner.removed) == (10, ["Mimic"])


class TestCorporateDefector:
    def test_shows_only_what_the_corps_basic_action_draws(self):
        corp, runner = runner_turn(
            Corp(
                deck=["Ping", "Tithe", "Enigma", "Guard"],
                roots={"Server 1": [rezzed("Jackson Howard")]},
            ),
            Runner(rig=["Corporate Defector"]),
        )
        runner.draw()
        runner.end_turn()
        corp.draw()
        corp.use("Jackson Howard", "draw")
        shown = [line for line in log(runner) if "reveals" in line]
        assert len(corp.hand) == 4
        assert ["Tithe" in line for line in shown] == [True]
