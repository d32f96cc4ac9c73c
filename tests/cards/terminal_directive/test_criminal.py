from rezzed.testing import Runner
from tests.engine.props import runner_turn

HEAP = ["Mayfly", "Overclock", "Cleaver", "Unity"]


def steve(heap=HEAP, **runner):
    return runner_turn(Runner(identity="Steve Cambridge", heap=heap, **runner))


class TestSteveCambridge:
    def test_the_runner_picks_two_and_the_corp_picks_which_is_removed(self):
        corp, runner = steve()
        runner.run("HQ")
        runner.accept()
        assert not runner.can.choose("Mayfly")
        runner.choose("Mayfly", "Cleaver")
        assert corp.choices == ["Cleaver", "Mayfly"]
        corp.choose("Cleaver")
        assert (runner.hand, runner.removed) == (["Mayfly"], ["Cleaver"])
        assert runner.heap == ["Overclock", "Unity"]

    def test_is_for_only_the_first_success_on_hq_even_if_declined(self):
        _, runner = steve()
        runner.run("R&D")
        runner.finish_run()
        runner.run("HQ")
        runner.jack_out()
        runner.run("HQ")
        runner.decline()
        runner.run("HQ")
        runner.finish_run()
        assert runner.heap == HEAP

    def test_needs_two_cards_and_the_run_event_is_not_yet_one_of_them(self):
        _, runner = steve(["Mayfly"], hand=["Jailbreak"])
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        assert runner.heap == ["Mayfly", "Jailbreak"]

    def test_can_wait_until_find_the_truth_has_looked(self):
        corp, runner = steve(rig=["Find the Truth"])
        runner.take_full_control()
        runner.run("HQ")
        runner.choose("Find the Truth")
        runner.accept()
        assert "runner" in corp.card("Hedge Fund").known_to
        runner.accept()
        assert runner.choices == sorted(HEAP)
