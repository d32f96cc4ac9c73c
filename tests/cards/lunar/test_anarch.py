from rezzed.cards.vocabulary import EndTheRun, Modifier, Stat
from rezzed.testing import Runner, card
from tests.cards.runs import END, meet
from tests.engine.props import ice, runner_turn


class TestD4v1d:
    def facing(self, wall, *rig, power=3):
        return meet(wall, Runner(rig=[card("D4v1d", power=power), *rig]))[1]

    def test_gets_three_counters_when_it_is_installed_and_only_then(self):
        _, runner = runner_turn(Runner(hand=["D4v1d", "Cloak"]))
        runner.install("D4v1d")
        runner.install("Cloak")
        assert runner.card("D4v1d").counters("power") == 3

    def test_a_counter_breaks_one_subroutine(self):
        runner = self.facing("Archer")
        runner.use("D4v1d")
        assert not runner.can.choose("Gain", "End the run")
        runner.choose("End the run")
        assert (len(runner.unbroken), END in runner.unbroken) == (3, False)
        assert (runner.card("D4v1d").counters("power"), runner.credits) == (2, 5)

    def test_needs_strength_five(self):
        assert self.facing("Tollbooth").can.use("D4v1d")
        assert not self.facing("Eli 1.0").can.use("D4v1d")

    def test_goes_by_present_strength(self):
        assert self.facing(ice(EndTheRun(), Modifier(Stat.STRENGTH, 5))).can.use("D4v1d")
        runner = self.facing("Tollbooth", card("Leech", virus=1))
        runner.use("Leech")
        assert not runner.can.use("D4v1d")

    def test_stays_installed_with_no_counters(self):
        runner = self.facing("Brân 1.0", power=1)
        runner.use("D4v1d")
        runner.choose("End the run")
        assert (runner.rig, runner.can.use("D4v1d")) == (["D4v1d"], False)
