from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in
from tests.engine.props import runner_turn

GRID = "Underway Grid"


class TestUnderwayGrid:
    def inside_job(self, roots):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}, roots=roots), Runner(hand=["Inside Job"])
        )
        runner.play("Inside Job")
        runner.choose("R&D")
        return gets_in(runner)

    def test_stops_a_bypass_on_its_own_server_while_rezzed(self):
        assert not self.inside_job({"R&D": [rezzed(GRID)]})
        assert self.inside_job({"R&D": [GRID]})
        assert self.inside_job({"HQ": [rezzed(GRID)]})

    def test_femme_fatale_cannot_get_round_it(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}, roots={"R&D": [rezzed(GRID)]}),
            Runner(hand=["Femme Fatale"], credits=10),
        )
        runner.install("Femme Fatale")
        runner.run("R&D")
        assert not gets_in(runner)

    def test_hides_the_root_and_the_ice_of_its_server_from_being_exposed(self):
        _, runner = runner_turn(
            Corp(
                ice={"Server 1": ["Tithe"], "Server 2": ["Pharos"]},
                roots={"Server 1": [rezzed(GRID), "Offworld Office"], "Server 2": ["Spin Doctor"]},
            ),
            Runner(identity="Silhouette"),
        )
        runner.run("HQ")
        runner.go_on()
        assert runner.choices == ["Pharos", "Spin Doctor"]
