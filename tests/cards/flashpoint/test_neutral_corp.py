from rezzed.testing import Corp, Runner, card
from tests.engine.props import corp_turn

COLLAPSE = "Financial Collapse"


class TestFinancialCollapse:
    def collapse(self, *rig, credits=7):
        corp, runner = corp_turn(Corp(hand=[COLLAPSE]), Runner(rig=rig, credits=credits))
        corp.play(COLLAPSE)
        return runner

    def test_needs_six_credits_in_the_pool(self):
        def playable(credits):
            runner = Runner(rig=[card("Ghost Runner", credit=3)], credits=credits)
            return corp_turn(Corp(hand=[COLLAPSE]), runner)[0].can.play(COLLAPSE)

        assert (playable(5), playable(6)) == (False, True)

    def test_costs_two_for_each_faceup_resource(self):
        runner = self.collapse("Bazaar", "Fan Site", "Corroder", card("Patron", faceup=False))
        runner.decline()
        assert (runner.credits, runner.heap) == (3, [])

    def test_takes_no_more_than_there_is(self):
        runner = self.collapse(*["Bazaar"] * 4)
        runner.decline()
        assert runner.credits == 0

    def test_the_runner_may_give_up_a_resource_instead_and_fall_guy_cannot_save_it(self):
        runner = self.collapse("Bazaar", "Fall Guy", "Corroder")
        runner.accept()
        assert runner.choices == ["Bazaar", "Fall Guy"]
        runner.choose("Bazaar")
        assert (runner.credits, runner.heap, runner.prompt) == (7, ["Bazaar"], None)

    def test_with_no_resource_nothing_happens(self):
        runner = self.collapse("Corroder")
        assert (runner.credits, runner.prompt) == (7, None)
