from rezzed.testing import Corp, Runner
from tests.engine.props import asset, corp_turn, runner_turn


class TestReaver:
    def test_draws_for_the_first_installed_card_that_you_trash_each_turn(self):
        _, runner = runner_turn(
            Corp(hand=[asset()], roots={"Server 1": [asset()]}), Runner(rig=["Reaver", "Fall Guy"])
        )
        runner.run("HQ")
        runner.trash()
        assert runner.hand == []
        runner.run("Server 1")
        runner.trash()
        assert len(runner.hand) == 1
        runner.use("Fall Guy", "gain")
        assert len(runner.hand) == 1

    def test_your_own_card_counts_unless_the_corp_trashes_it(self):
        corp, runner = corp_turn(Runner(rig=["Reaver", "Fall Guy"], tags=1))
        runner.use("Fall Guy", "gain")
        assert len(runner.hand) == 1
        corp, runner = corp_turn(Runner(rig=["Reaver", "Kati Jones"], tags=1))
        corp.trash_resource("Kati Jones")
        assert runner.hand == []
