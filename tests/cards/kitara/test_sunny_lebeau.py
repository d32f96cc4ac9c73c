from rezzed.testing import Corp, Runner
from tests.cards.positions import next_turn
from tests.cards.runs import run_through, trace
from tests.engine.props import runner_turn


class TestBlackHat:
    def traced(self, spent):
        corp, runner = runner_turn(Corp(hand=["Tithe"] * 4), Runner(hand=["Black Hat"], credits=6))
        runner.play("Black Hat")
        trace(corp, runner, 0, spent)
        run_through(runner, "HQ", "R&D")
        return corp, runner

    def test_a_failed_trace_adds_two_accesses_to_hq_and_rnd_for_the_turn(self):
        corp, runner = self.traced(4)
        assert len(runner.accessed) == 6
        next_turn(corp, runner)
        run_through(runner, "R&D")
        assert len(runner.accessed) == 1

    def test_a_successful_one_adds_none(self):
        assert len(self.traced(3)[1].accessed) == 2


class TestWhiteHat:
    def traced(self, spent):
        corp, runner = runner_turn(
            Corp(hand=["Tithe", "Enigma", "Vanilla"]), Runner(hand=["White Hat"])
        )
        assert not runner.can.play("White Hat")
        run_through(runner, "Archives")
        runner.play("White Hat")
        trace(corp, runner, 0, spent)
        return corp, runner

    def test_a_failed_trace_shows_hq_and_shuffles_up_to_two_cards_away(self):
        corp, runner = self.traced(3)
        assert "runner" in corp.card("Tithe").known_to
        assert runner.can.choose()
        assert not runner.can.choose("Tithe", "Enigma", "Vanilla")
        runner.choose("Enigma", "Vanilla")
        assert (corp.hand, len(corp.deck)) == (["Tithe"], 12)

    def test_a_successful_one_shows_nothing(self):
        corp, runner = self.traced(2)
        assert (runner.prompt, corp.card("Tithe").known_to) == (None, {"corp"})
