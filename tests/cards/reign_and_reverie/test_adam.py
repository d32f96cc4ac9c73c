from rezzed.testing import Runner
from tests.cards.positions import runner_turn_begins
from tests.cards.runs import run_through


class TestAlgernon:
    def begun(self, *rig):
        return runner_turn_begins(Runner(rig=["Algernon", *rig]))[1]

    def test_sells_a_click_and_stays_if_a_run_succeeds(self):
        runner = self.begun()
        runner.accept()
        assert (runner.clicks, runner.credits) == (5, 3)
        run_through(runner, "HQ")
        runner.end_turn()
        assert runner.rig == ["Algernon"]

    def test_is_trashed_otherwise_even_if_blank_by_then(self):
        runner = self.begun("Dr. Lovegood")
        runner.choose("Algernon")
        runner.accept()
        runner.choose("Algernon")
        runner.end_turn()
        assert runner.heap == ["Algernon"]

    def test_stays_if_unused(self):
        runner = self.begun()
        runner.decline()
        runner.end_turn()
        assert runner.rig == ["Algernon"]
