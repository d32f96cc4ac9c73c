from rezzed.testing import Corp, Runner
from tests.engine.props import corp_turn, runner_turn

SABLE = 'Nyusha "Sable" Sintashta'
CENTRALS = {"HQ", "R&D", "Archives"}


def sables_turn(seed=0):
    corp, runner = corp_turn(
        Corp(roots={"Server 1": ["Nico Campaign"]}), Runner(identity=SABLE), seed=seed
    )
    corp.end_turn()
    return corp, runner


def get_into(runner, server):
    runner.run(server)
    runner.finish_run()


class TestSable:
    def test_marks_a_random_central_for_her_turn_only(self):
        assert {sables_turn(seed)[1].mark for seed in range(20)} == CENTRALS
        _, runner = sables_turn()
        runner.end_turn()
        assert runner.mark is None

    def test_gains_a_click_for_only_the_first_success_on_the_mark(self):
        _, runner = sables_turn()
        get_into(runner, min(CENTRALS - {runner.mark}))
        assert runner.clicks == 3
        runner.run(runner.mark)
        runner.jack_out()
        assert runner.clicks == 2
        get_into(runner, runner.mark)
        assert runner.clicks == 2
        get_into(runner, runner.mark)
        assert runner.clicks == 1

    def test_has_no_mark_in_the_turn_that_she_arrives(self):
        _, runner = runner_turn(Runner(identity="Steve Cambridge", hand=["Rebirth"]))
        runner.play("Rebirth")
        runner.choose(SABLE)
        for server in sorted(CENTRALS):
            get_into(runner, server)
        assert (runner.mark, runner.clicks) == (None, 0)
