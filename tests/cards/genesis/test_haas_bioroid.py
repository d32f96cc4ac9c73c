from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import END, gets_in, meet


class TestEli10:
    def test_a_click_for_each_subroutine_gets_the_runner_in(self):
        corp, runner = meet("Eli 1.0")
        assert not corp.can.use("Eli 1.0")
        runner.use("Eli 1.0")
        runner.use("Eli 1.0")
        assert gets_in(runner)
        assert (runner.clicks, runner.credits) == (1, 5)

    def test_one_click_is_not_enough(self):
        _, runner = meet("Eli 1.0", Runner(clicks=2))
        runner.use("Eli 1.0")
        assert (runner.unbroken, runner.can.use("Eli 1.0")) == ([END], False)
        assert not gets_in(runner)

    def test_breaks_nothing_on_other_ice(self):
        _, runner = meet("Palisade", Corp(ice={"HQ": [rezzed("Eli 1.0")]}))
        assert not runner.can.use("Eli 1.0")
