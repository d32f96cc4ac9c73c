from rezzed.testing import Corp, rezzed, scenario
from tests.engine.props import runner_turn


class TestHedgeFund:
    def test_costs_five_and_gains_nine(self):
        corp, _ = scenario(Corp(hand=["Hedge Fund"]))
        corp.play("Hedge Fund")
        assert (corp.credits, corp.clicks, corp.archives) == (9, 2, ["Hedge Fund"])

    def test_needs_five_credits_first(self):
        corp, _ = scenario(Corp(hand=["Hedge Fund"], credits=4))
        assert not corp.can.play("Hedge Fund")


class TestPadCampaign:
    def test_pays_as_each_corp_turn_begins(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("PAD Campaign")]}))
        runner.end_turn()
        assert corp.credits == 6
        corp.end_turn()
        assert corp.credits == 6
