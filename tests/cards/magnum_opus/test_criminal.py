from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import next_turn
from tests.cards.runs import run_through
from tests.engine.props import runner_turn


class TestCrowdfunding:
    def test_pays_a_credit_a_turn_three_times_and_then_a_card(self):
        corp, runner = runner_turn(Runner(hand=["Crowdfunding"]))
        runner.install("Crowdfunding")
        for credits in (6, 7, 8):
            assert runner.hand == []
            next_turn(corp, runner)
            assert runner.credits == credits
        assert (runner.heap, len(runner.hand)) == (["Crowdfunding"], 1)

    def test_may_come_back_from_the_heap_after_three_successful_runs(self):
        _, runner = runner_turn(Runner(heap=["Crowdfunding"], hand=["Crowdfunding"]))
        run_through(runner, "HQ", "HQ", "HQ")
        runner.end_turn()
        runner.accept()
        assert (runner.rig, runner.hand, runner.prompt) == (
            ["Crowdfunding"],
            ["Crowdfunding"],
            None,
        )

    def test_not_after_two(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Vanilla")]}), Runner(heap=["Crowdfunding"])
        )
        run_through(runner, "HQ", "HQ", "R&D")
        runner.end_turn()
        assert (corp.is_active, runner.rig) == (True, [])
