from rezzed.testing import Runner
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet, trace


class TestFairchild10:
    def test_each_subroutine_takes_a_credit_or_a_card_of_the_runners_choice(self):
        _, runner = meet("Fairchild 1.0", Runner(rig=["Mimic", "Decoy"]))
        runner.accept()
        runner.decline()
        runner.choose("Decoy")
        assert (runner.credits, runner.rig) == (4, ["Mimic"])

    def test_the_runner_does_what_they_can(self):
        for credits, rig, left in ((0, ["Mimic"], 0), (5, [], 3), (0, [], 0)):
            _, runner = meet("Fairchild 1.0", Runner(credits=credits, rig=rig))
            assert gets_in(runner)
            assert (runner.credits, runner.rig) == (left, [])

    def test_a_click_breaks_one(self):
        _, runner = meet("Fairchild 1.0")
        runner.use("Fairchild 1.0")
        runner.finish_run()
        assert (runner.clicks, runner.credits) == (2, 4)


class TestSherlock20:
    def test_two_traces_for_programs_and_a_tag(self):
        corp, runner = meet("Sherlock 2.0", Runner(rig=["Mimic", "Corroder", "Decoy"]))
        runner.go_on()
        trace(corp, runner, 0, 3)
        corp.choose("Mimic")
        trace(corp, runner)
        runner.choose("pass")
        assert (runner.deck[-2:], runner.tags) == (["Mimic", "Corroder"], 1)

    def test_two_clicks_break_two_and_four_link_stops_a_trace(self):
        corp, runner = meet("Sherlock 2.0", Runner(rig=["Mimic"]))
        runner.use("Sherlock 2.0")
        runner.choose("trace", "tag")
        runner.go_on()
        trace(corp, runner, 0, 4)
        assert (runner.clicks, runner.rig, runner.tags) == (1, ["Mimic"], 0)


class TestFairchild20:
    def test_two_tolls_and_core_damage(self):
        _, runner = meet("Fairchild 2.0", grip(1))
        runner.finish_run()
        assert (runner.credits, runner.hand_size) == (1, 4)

    def test_one_credit_is_kept(self):
        _, runner = meet("Fairchild 2.0", grip(1, credits=1, rig=["Mimic"]))
        runner.finish_run()
        assert (runner.credits, runner.rig) == (1, [])

    def test_two_clicks_break_two(self):
        _, runner = meet("Fairchild 2.0")
        runner.use("Fairchild 2.0")
        runner.choose("pays", "damage")
        runner.finish_run()
        assert (runner.clicks, runner.credits, runner.hand_size) == (1, 3, 5)
