from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import runner_turn

HUSTLE = "Side Hustle"


class TestSideHustle:
    def test_gets_a_credit_when_installed_and_as_every_run_begins(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(hand=[HUSTLE, "Marjanah"])
        )
        runner.install(HUSTLE)
        runner.install("Marjanah")
        assert runner.card(HUSTLE).counters("credit") == 1
        for credits in (2, 3):
            runner.run("HQ")
            assert runner.card(HUSTLE).counters("credit") == credits
            runner.finish_run()
        assert runner.credits == 3

    def test_pays_out_and_draws_at_6_in_time_for_that_run(self):
        _, runner = runner_turn(Runner(rig=[card(HUSTLE, credit=4)]))
        runner.run("HQ")
        runner.finish_run()
        assert (runner.rig, runner.credits, runner.hand) == ([HUSTLE], 5, [])
        runner.run("HQ")
        assert (runner.running, runner.credits) == ("HQ", 11)
        assert (runner.heap, runner.hand) == ([HUSTLE], ["Sure Gamble"])

    def test_its_credits_cannot_be_spent_before_then(self):
        _, runner = runner_turn(Runner(rig=[card(HUSTLE, credit=5)], hand=["Mayfly"], credits=0))
        assert not runner.can.install("Mayfly")
