from rezzed.testing import Runner
from tests.engine.props import runner_turn


class TestLaborRights:
    def test_mills_three_shuffles_three_back_draws_and_leaves_the_game(self):
        _, runner = runner_turn(
            Runner(hand=["Labor Rights"], deck=["Sure Gamble"] * 3, heap=["Corroder"] * 3)
        )
        runner.play("Labor Rights")
        assert not runner.can.choose("Corroder")
        runner.choose(*["Corroder"] * 3)
        assert (runner.hand, runner.deck) == (["Corroder"], ["Corroder"] * 2)
        assert (runner.heap, runner.removed) == (["Sure Gamble"] * 3, ["Labor Rights"])

    def test_steelskin_scarring_draws_before_the_shuffle(self):
        _, runner = runner_turn(
            Runner(
                hand=["Labor Rights"], deck=["Steelskin Scarring", *["Diesel"] * 2, *["Cloak"] * 2]
            )
        )
        runner.play("Labor Rights")
        runner.accept()
        assert (runner.hand.count("Cloak"), len(runner.hand), runner.heap) == (2, 3, [])
