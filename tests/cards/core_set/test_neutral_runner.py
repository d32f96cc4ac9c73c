from rezzed.testing import Runner, scenario


class TestSureGamble:
    def test_costs_five_and_gains_nine(self):
        _, runner = scenario(runner=Runner(hand=["Sure Gamble"] * 2), turn="runner")
        runner.play("Sure Gamble")
        assert (runner.credits, runner.clicks, runner.heap) == (9, 3, ["Sure Gamble"])

    def test_needs_five_credits_first(self):
        _, runner = scenario(runner=Runner(hand=["Sure Gamble"], credits=4), turn="runner")
        assert not runner.can.play("Sure Gamble")
