from rezzed.testing import Corp, scenario


class TestHedgeFund:
    def test_costs_five_and_gains_nine(self):
        corp, _ = scenario(Corp(hand=["Hedge Fund"]))
        corp.play("Hedge Fund")
        assert (corp.credits, corp.clicks, corp.archives) == (9, 2, ["Hedge Fund"])

    def test_needs_five_credits_first(self):
        corp, _ = scenario(Corp(hand=["Hedge Fund"], credits=4))
        assert not corp.can.play("Hedge Fund")
