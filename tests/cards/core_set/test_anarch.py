from rezzed.testing import Runner
from tests.cards.runs import gets_in, meet
from tests.engine.props import runner_turn


class TestCorroder:
    def test_a_credit_adds_one_strength_for_the_encounter(self):
        _, runner = meet("Eli 1.0", Runner(rig=["Corroder"]))
        runner.use("Corroder", "boost")
        assert not runner.can.use("Corroder", "break")
        runner.use("Corroder", "boost")
        assert (runner.card("Corroder").strength, runner.credits) == (4, 3)
        assert runner.can.use("Corroder", "break")
        runner.leave_encounter()
        assert runner.card("Corroder").strength == 2

    def test_a_credit_breaks_one_barrier_subroutine(self):
        _, runner = meet("Border Control", Runner(rig=["Corroder"]))
        runner.use("Corroder", "break")
        assert not runner.can.choose("Gain", "End the run")
        runner.choose("End the run")
        assert (len(runner.unbroken), runner.credits) == (1, 4)
        assert gets_in(runner)

    def test_breaks_no_code_gate(self):
        _, runner = meet("Whitespace", Runner(rig=["Corroder"]))
        assert not runner.can.use("Corroder", "break")

    def test_strength_bought_outside_an_encounter_is_wasted(self):
        _, runner = runner_turn(Runner(rig=["Corroder"]))
        runner.use("Corroder", "boost")
        assert (runner.card("Corroder").strength, runner.credits) == (2, 4)
