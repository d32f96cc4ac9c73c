from rezzed.cards.vocabulary import CreditSource, EndTheRun, Sub
from rezzed.testing import Corp, Runner, card
from tests.cards.runs import meet
from tests.engine.props import ice, resource


class TestSwitchblade:
    def facing(self, wall, stealth, *corp):
        rig = ["Switchblade", card("Ghost Runner", credit=stealth)]
        return meet(wall, Runner(rig=rig), *corp)[1]

    def test_a_stealth_credit_adds_seven_strength_and_another_breaks_everything(self):
        runner = self.facing("Archer", 3)
        assert not runner.can.use("Switchblade", "break")
        runner.use("Switchblade", "boost")
        assert runner.card("Switchblade").strength == 7
        runner.use("Switchblade", "break")
        assert (runner.unbroken, runner.credits) == ([], 5)
        assert runner.card("Ghost Runner").counters("credit") == 1
        runner.leave_encounter()
        assert runner.card("Switchblade").strength == 0

    def test_may_leave_some_unbroken(self):
        runner = self.facing("Archer", 3)
        runner.take_full_control()
        runner.use("Switchblade", "boost")
        runner.use("Switchblade", "break")
        runner.choose("Trash", "Trash", "End the run")
        assert runner.unbroken == ["Gain 2[credit]."]

    def test_breaks_no_code_gate(self):
        assert not self.facing("Whitespace", 3).can.use("Switchblade", "break")

    def test_no_other_credit_pays_for_either_ability(self):
        wallet = resource(CreditSource())
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.SENTRY,)),
            Corp(bad_publicity=1),
            Runner(rig=["Switchblade", card(wallet, credit=2)]),
        )
        assert not runner.can.use("Switchblade", "boost")
        assert not runner.can.use("Switchblade", "break")

    def test_cloak_pays_once(self):
        _, runner = meet("Tithe", Runner(rig=["Switchblade", card("Cloak", credit=1)]))
        runner.use("Switchblade", "boost")
        assert (runner.credits, runner.can.use("Switchblade", "break")) == (5, False)
