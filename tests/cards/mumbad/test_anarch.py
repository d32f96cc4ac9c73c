from rezzed.testing import Runner
from tests.engine.props import log, runner_turn


class TestMakingAnEntrance:
    STACK = ("Cleaver", "Corroder", "Leech", "Mayfly", "Unity", "Carmen", "Echelon")

    def played(self, deck=STACK):
        corp, runner = runner_turn(Runner(hand=["Making an Entrance"], deck=deck))
        runner.play("Making an Entrance")
        return corp, runner

    def test_trashes_some_of_six_and_orders_the_rest_unseen_by_the_corp(self):
        corp, runner = self.played()
        assert runner.choices == sorted(self.STACK[:6])
        runner.choose("Corroder", "Mayfly", "Carmen")
        assert runner.choices == ["Cleaver", "Leech", "Unity"]
        runner.choose("Unity", "Cleaver", "Leech")
        assert runner.deck == ["Unity", "Cleaver", "Leech", "Echelon"]
        assert sorted(runner.heap) == ["Carmen", "Corroder", "Making an Entrance", "Mayfly"]
        assert (runner.card("Unity").known_to, runner.card("Echelon").known_to) == (
            {"runner"},
            set(),
        )
        assert "Unity" not in " ".join(log(corp))

    def test_may_trash_none_of_a_short_stack(self):
        _, runner = self.played(["Cleaver", "Leech"])
        runner.choose()
        runner.choose("Leech", "Cleaver")
        assert runner.deck == ["Leech", "Cleaver"]

    def test_may_trash_all_six(self):
        _, runner = self.played()
        runner.choose(*self.STACK[:6])
        assert (runner.deck, runner.prompt) == (["Echelon"], None)

    def test_is_only_for_the_first_click(self):
        _, runner = runner_turn(Runner(hand=["Making an Entrance"]))
        runner.take_credit()
        assert not runner.can.play("Making an Entrance")
