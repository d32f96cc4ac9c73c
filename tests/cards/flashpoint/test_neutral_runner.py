from rezzed.testing import Corp, Runner
from tests.cards.runs import gets_in
from tests.engine.props import log, runner_turn


class TestDeucesWild:
    def played(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Enigma"]}), Runner(hand=["Deuces Wild"], tags=2))
        runner.play("Deuces Wild")
        return runner

    def test_two_different_modes_one_after_the_other(self):
        runner = self.played()
        runner.choose("gain")
        assert runner.credits == 6
        assert not runner.can.choose("gain")
        runner.choose("draw")
        assert (len(runner.hand), runner.tags, runner.prompt) == (2, 2, None)

    def test_exposes_and_runs_any_server_before_the_second_choice(self):
        runner = self.played()
        runner.choose("expose")
        assert any("Enigma" in line for line in log(runner))
        runner.choose("R&D")
        runner.finish_run()
        runner.choose("tag")
        assert (runner.accessed, runner.tags) == (["Hedge Fund"], 1)


class TestInjectionAttack:
    def test_one_icebreaker_is_stronger_for_the_run(self):
        _, runner = runner_turn(Runner(hand=["Injection Attack"], rig=["Corroder", "Mimic"]))
        runner.play("Injection Attack")
        runner.choose("Mimic")
        runner.choose("HQ")
        assert (runner.card("Mimic").strength, runner.card("Corroder").strength) == (5, 2)
        runner.finish_run()
        assert runner.card("Mimic").strength == 3

    def test_runs_even_with_no_icebreaker(self):
        _, runner = runner_turn(Runner(hand=["Injection Attack"]))
        runner.play("Injection Attack")
        runner.choose("R&D")
        assert gets_in(runner)
