from rezzed.testing import Runner
from tests.engine.props import runner_turn


class TestOfficeSupplies:
    def test_costs_one_less_per_link_and_gives_four_credits_or_cards(self):
        for choice, credits, cards in (("gain", 7, 0), ("draw", 3, 4)):
            _, runner = runner_turn(Runner(identity="Sunny Lebeau", hand=["Office Supplies"]))
            runner.play("Office Supplies")
            runner.choose(choice)
            assert (runner.credits, len(runner.hand)) == (credits, cards)
