from rezzed.testing import Corp, rezzed
from tests.cards.positions import power
from tests.cards.runs import gets_in
from tests.engine.props import runner_turn


class TestEmbolus:
    def position(self, counters):
        return runner_turn(Corp(roots={"HQ": [rezzed("Embolus", power=counters)]}))

    def test_a_credit_may_buy_a_counter_each_turn(self):
        for answer, after in (("yes", (4, 1)), ("no", (5, 0))):
            corp, runner = self.position(0)
            runner.end_turn()
            corp.choose(answer)
            assert (corp.credits, power(corp, "Embolus")) == after

    def test_a_counter_ends_a_run_here(self):
        corp, runner = self.position(2)
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use("Embolus")
        assert not gets_in(runner)
        assert power(corp, "Embolus") == 1

    def test_a_run_elsewhere_goes_on_and_its_success_takes_a_counter(self):
        corp, runner = self.position(2)
        runner.run("R&D")
        assert not corp.can.use("Embolus")
        runner.finish_run()
        assert power(corp, "Embolus") == 1
