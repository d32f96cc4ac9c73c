from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.engine.props import corp_turn, runner_turn

COLLAPSE = "Financial Collapse"


class TestSandburg:
    def guarded(self, credits, *rig):
        corp = Corp(
            ice={"HQ": [rezzed("Ice Wall")]},
            roots={"Server 1": [rezzed("Sandburg")]},
            hand=["Hedge Fund"],
            credits=credits,
        )
        return corp_turn(corp, Runner(rig=rig))[0]

    def test_one_strength_per_five_credits_from_ten(self):
        strengths = [self.guarded(n).card("Ice Wall").strength for n in (9, 10, 14, 15)]
        assert strengths == [1, 3, 3, 4]

    def test_paying_for_hedge_fund_lets_parasite_in(self):
        corp = self.guarded(10, card("Parasite", on="Ice Wall", virus=1))
        assert corp.ice("HQ") == ["Ice Wall"]
        corp.play("Hedge Fund")
        assert corp.ice("HQ") == []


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


class TestPrisec:
    def test_may_pay_for_a_tag_and_meat_damage(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": ["Prisec"]}), grip(2))
        runner.run("Server 1")
        assert corp.can.decline()
        corp.accept()
        assert (corp.credits, runner.tags, len(runner.hand)) == (3, 1, 1)

    def test_only_while_installed(self):
        corp, runner = runner_turn(Corp(hand=["Prisec"]))
        runner.run("HQ")
        assert not corp.can.accept()
