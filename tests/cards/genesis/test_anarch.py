from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    runner_turn,
)


def retrieve(corp=None, **runner):
    corp, runner = runner_turn(corp, Runner(hand=["Retrieval Run"], **runner))
    runner.play("Retrieval Run")
    return corp, runner


class TestRetrievalRun:
    def test_installs_a_program_from_the_heap_for_nothing_and_archives_stay_unseen(self):
        corp, runner = retrieve(
            Corp(archives=["Offworld Office"]), heap=["Femme Fatale", "Leech", "Desperado"]
        )
        assert runner.running == "Archives"
        runner.accept()
        assert runner.choices == ["Femme Fatale", "Leech"]
        runner.choose("Femme Fatale")
        assert (runner.rig, runner.credits, runner.running) == (["Femme Fatale"], 2, None)
        assert corp.card("Offworld Office").known_to == {"corp"}

    def test_the_runner_may_breach(self):
        _, runner = retrieve(Corp(archives=["Offworld Office"]), heap=["Leech"])
        runner.decline()
        runner.steal()
        assert (runner.points, runner.rig) == (2, [])

    def test_memory_still_limits_it(self):
        _, runner = retrieve(heap=["Leech"], rig=["Self-modifying Code", "Sneakdoor Beta"])
        runner.accept()
        runner.choose("Sneakdoor Beta")
        assert runner.rig == ["Self-modifying Code", "Leech"]

    def test_nothing_is_installed_without_a_success(self):
        for corp in (
            Corp(ice={"Archives": [rezzed("Palisade")]}),
            Corp(roots={"Archives": [rezzed("Crisium Grid")]}),
        ):
            _, runner = retrieve(corp, heap=["Leech"])
            runner.finish_run()
            assert runner.rig == []
