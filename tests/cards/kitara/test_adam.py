from rezzed.testing import Runner
from tests.cards.runs import gets_in, meet
from tests.engine.props import runner_turn


class TestEmergentCreativity:
    def test_trashed_programs_and_hardware_pay_toward_one_from_the_stack(self):
        _, runner = runner_turn(
            Runner(
                hand=["Emergent Creativity", "Mimic", "Clone Chip", "Daily Casts"],
                deck=["Monolith", "Femme Fatale", "Clone Chip", "Daily Casts"],
                credits=8,
            )
        )
        runner.play("Emergent Creativity")
        assert runner.choices == ["Clone Chip", "Mimic"]
        runner.choose("Clone Chip", "Mimic")
        assert runner.choices == ["Clone Chip", "Femme Fatale"]
        runner.choose("Femme Fatale")
        assert (runner.rig, runner.credits, runner.clicks) == (["Femme Fatale"], 1, 2)


class TestLogicBomb:
    def test_bypasses_and_takes_whatever_clicks_are_left(self):
        for clicks in (4, 1):
            _, runner = meet("Ice Wall", Runner(rig=["Logic Bomb"], clicks=clicks))
            runner.use("Logic Bomb")
            assert (runner.clicks, runner.rig) == (0, [])
            assert gets_in(runner)

    def test_only_in_an_encounter(self):
        _, runner = runner_turn(Runner(rig=["Logic Bomb"]))
        assert not runner.can.use("Logic Bomb")
