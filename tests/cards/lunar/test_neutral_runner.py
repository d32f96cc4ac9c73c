from rezzed.testing import Corp, Runner, card
from tests.cards.positions import next_turn, power
from tests.cards.runs import meet, trace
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


class TestRachelBeckman:
    def test_gives_a_fifth_click_from_the_next_turn(self):
        corp, runner = runner_turn(Runner(hand=["Rachel Beckman"], credits=8))
        runner.install("Rachel Beckman")
        assert runner.clicks == 3
        next_turn(corp, runner)
        assert runner.clicks == 5

    def test_leaves_at_a_tag(self):
        corp, runner = meet("Hunter", Runner(rig=["Rachel Beckman"]))
        runner.leave_encounter()
        trace(corp, runner)
        assert runner.heap == ["Rachel Beckman"]


class TestAngelArena:
    def booked(self, x):
        _, runner = runner_turn(Runner(hand=["Angel Arena"], deck=["Mimic", "Diesel"]))
        runner.install("Angel Arena")
        runner.choose(x)
        return runner

    def test_each_counter_may_bury_the_top_card(self):
        runner = self.booked(2)
        runner.use("Angel Arena")
        runner.decline()
        assert (runner.deck, power(runner, "Angel Arena"), runner.credits) == (
            ["Mimic", "Diesel"],
            1,
            3,
        )
        runner.use("Angel Arena")
        runner.accept()
        assert (runner.deck, runner.heap) == (["Diesel", "Mimic"], ["Angel Arena"])

    def test_is_trashed_at_once_if_x_is_zero(self):
        assert self.booked(0).heap == ["Angel Arena"]


class TestEarthriseHotel:
    def test_draws_two_for_three_turns(self):
        corp, runner = runner_turn(Runner(hand=["Earthrise Hotel"]))
        runner.install("Earthrise Hotel")
        for size in (2, 4, 6):
            assert runner.heap == []
            next_turn(corp, runner)
            assert len(runner.hand) == size
        assert runner.heap == ["Earthrise Hotel"]
