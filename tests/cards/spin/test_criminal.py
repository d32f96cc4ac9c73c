from rezzed.testing import Corp, Runner, card
from tests.engine.props import (
    corp_turn,
    runner_turn,
)


class TestFallGuy:
    def test_saves_another_resource_and_gains_nothing(self):
        corp, runner = corp_turn(Runner(tags=1, rig=["Bazaar", "Fall Guy"]))
        corp.trash_resource("Bazaar")
        assert not runner.can.use("Fall Guy", "cash_out")
        runner.use("Fall Guy", "take_the_fall")
        assert (runner.rig, runner.credits, corp.credits) == (["Bazaar"], 5, 3)

    def test_cannot_save_himself_or_cash_out_in_response(self):
        corp, runner = corp_turn(Runner(tags=1, rig=["Fall Guy"]))
        corp.trash_resource("Fall Guy")
        assert (runner.prompt, runner.heap, runner.credits) == (None, ["Fall Guy"], 5)

    def test_does_not_save_a_program(self):
        corp, runner = corp_turn(
            Corp(hand=["Retribution"]), Runner(tags=1, rig=["Leech", "Fall Guy"])
        )
        corp.play("Retribution")
        assert (runner.prompt, runner.heap) == (None, ["Leech"])

    def test_cashes_out_without_a_click_and_a_second_cannot_stop_that_cost(self):
        _, runner = runner_turn(Runner(rig=["Fall Guy"] * 2))
        runner.use("Fall Guy", "cash_out")
        assert (runner.credits, runner.clicks, runner.prompt) == (7, 4, None)
        assert runner.rig == ["Fall Guy"]

    def test_an_empty_resource_that_he_saves_is_trashed_again(self):
        """CR 9.6.7"""
        _, runner = runner_turn(Runner(rig=[card("Telework Contract", credit=3), "Fall Guy"]))
        runner.use("Telework Contract")
        runner.use("Fall Guy", "take_the_fall")
        assert runner.heap == ["Fall Guy", "Telework Contract"]
