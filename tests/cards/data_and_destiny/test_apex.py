from rezzed.cards.vocabulary import EndTheRun, Gain, Subroutine
from rezzed.testing import Runner
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import ice


class TestEndlessHunger:
    def hungry(self, wall, *corp):
        return meet(wall, Runner(rig=["Endless Hunger", "Kongamato"], hand=["Cloak"]), *corp)[1]

    def test_one_of_the_runners_installed_cards_breaks_one_subroutine(self):
        runner = self.hungry("Eli 1.0")
        runner.use("Endless Hunger")
        assert runner.choices == ["Endless Hunger", "Kongamato"]
        runner.choose("Kongamato")
        assert (runner.unbroken, runner.heap, runner.credits) == ([END], ["Kongamato"], 5)

    def test_works_on_any_kind_of_ice_but_leaves_its_other_subroutines(self):
        runner = self.hungry("Archer")
        runner.use("Endless Hunger")
        runner.choose("Kongamato")
        assert runner.unbroken == ["Gain 2[credit].", *["Trash 1 installed program."] * 2]
        assert not runner.can.use("Endless Hunger")

    def test_cannot_break_one_that_ends_the_run_on_a_condition(self):
        assert not self.hungry("Whitespace").can.use("Endless Hunger")

    def test_cannot_break_one_that_does_something_else_too(self):
        wall = ice(Subroutine(Gain(1), EndTheRun()))
        assert not self.hungry(wall).can.use("Endless Hunger")

    def test_breaks_a_gained_one(self):
        runner = self.hungry("NEXT Silver")
        runner.use("Endless Hunger")
        runner.choose("Kongamato")
        assert gets_in(runner)

    def test_reaches_strength_eleven_and_no_higher(self):
        assert self.hungry(ice(EndTheRun(), strength=11)).can.use("Endless Hunger")
        assert not self.hungry(ice(EndTheRun(), strength=12)).can.use("Endless Hunger")
