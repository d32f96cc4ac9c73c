from rezzed.testing import Runner
from tests.engine.props import runner_turn


class TestDailyCasts:
    def test_pays_two_at_the_start_of_four_runner_turns(self):
        corp, runner = runner_turn(Runner(hand=["Daily Casts"], credits=3))
        runner.install("Daily Casts")
        for paid in (0, 2, 4, 6):
            assert runner.card("Daily Casts").counters("credit") == 8 - paid
            runner.end_turn()
            assert runner.credits == paid
            corp.end_turn()
        assert (runner.credits, runner.heap) == (8, ["Daily Casts"])

    def test_is_loaded_with_no_order_asked_among_other_triggers(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=["Daily Casts", "Sure Gamble"]))
        runner.use("Topan")
        runner.choose("Daily Casts")
        assert (runner.prompt, runner.card("Daily Casts").counters("credit")) == (None, 8)
