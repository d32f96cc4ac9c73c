from rezzed.testing import Corp, Runner, card
from tests.cards.runs import meet
from tests.engine.props import runner_turn


class TestGhostRunner:
    def test_comes_with_three_credits_that_are_no_use_outside_a_run(self):
        _, runner = runner_turn(Runner(credits=1, hand=["Ghost Runner", "Cloak"], rig=["Corroder"]))
        runner.install("Ghost Runner")
        assert runner.card("Ghost Runner").counters("credit") == 3
        assert not runner.can.install("Cloak")
        assert not runner.can.use("Corroder", "boost")

    def test_pays_a_trash_cost_and_is_not_refilled(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"]}),
            Runner(credits=0, rig=[card("Ghost Runner", credit=3)]),
        )
        runner.run("Server 1")
        runner.trash()
        runner.end_turn()
        corp.end_turn()
        assert (corp.archives, runner.card("Ghost Runner").counters("credit")) == (
            ["Spin Doctor"],
            1,
        )

    def test_is_trashed_as_its_last_credit_goes(self):
        _, runner = meet(
            "Eli 1.0", Runner(credits=0, rig=["Corroder", card("Ghost Runner", credit=2)])
        )
        runner.use("Corroder", "boost")
        assert runner.heap == []
        runner.use("Corroder", "boost")
        assert (runner.heap, runner.card("Corroder").strength) == (["Ghost Runner"], 4)

    def test_the_runner_may_save_its_credits(self):
        _, runner = meet("Palisade", Runner(rig=["Corroder", card("Ghost Runner", credit=3)]))
        runner.use("Corroder", "break")
        runner.choose("Credit pool")
        assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (4, 3)

    def test_its_credits_cannot_be_lost(self):
        _, runner = meet("Whitespace", Runner(credits=1, rig=[card("Ghost Runner", credit=3)]))
        runner.finish_run()
        assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (0, 3)
