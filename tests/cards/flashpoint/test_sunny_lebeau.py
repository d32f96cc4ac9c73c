from rezzed.testing import Corp, Runner, card
from tests.cards.positions import worth
from tests.cards.runs import trace
from tests.engine.props import runner_turn


class TestAnotherDayAnotherPaycheck:
    def played(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, runner = runner_turn(
            Corp(roots=roots, score_area=worth(3)), Runner(hand=["Another Day, Another Paycheck"])
        )
        runner.play("Another Day, Another Paycheck")
        return corp, runner

    def test_a_steal_pays_both_scores_if_the_trace_fails(self):
        for spent, credits in ((0, 9), (1, 5)):
            corp, runner = self.played()
            runner.run("Server 1")
            runner.steal()
            trace(corp, runner, spent)
            assert (runner.credits, runner.heap) == (credits, [])

    def test_a_score_trashes_it(self):
        corp, runner = self.played()
        runner.end_turn()
        corp.score("Hostile Takeover")
        assert len(runner.heap) == 1
