from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import runner_turn


class TestReboot:
    def played(self, **corp):
        _, runner = runner_turn(
            Corp(archives=["Hostile Takeover"], **corp),
            Runner(hand=["Reboot"], heap=["Sure Gamble"] * 6),
        )
        runner.play("Reboot")
        runner.go_on()
        return runner

    def test_installs_up_to_five_of_the_heap_facedown_in_place_of_the_breach(self):
        runner = self.played()
        assert runner.can.choose()
        for _ in range(5):
            runner.choose("Sure Gamble")
        assert (len(runner.rig), runner.card("Sure Gamble").faceup, runner.credits) == (5, False, 4)
        assert (runner.accessed, runner.removed) == ([], ["Reboot"])

    def test_leaves_the_game_even_if_it_fails(self):
        runner = self.played(ice={"Archives": [rezzed("Vanilla")]})
        assert (runner.rig, runner.removed) == ([], ["Reboot"])
